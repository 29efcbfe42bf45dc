import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { readSave, writeSave } from '../../../src/game/save.ts';
import { replay } from './index.ts';
import { placesOf } from './lines.ts';
import { tttRules } from './rules.ts';

const GOLDEN_SAVE =
  'ultimate-ttt.1.162.p1c1lb.eyJkZWFsIjp7Im1vZGUiOiJ1bHRpbWF0ZSJ9LCJzZWVkIjoiZ29sZGVuIiwidGltZU1zIjo2MTAwMH0.CBlefR5LTk1GMZQBjQE8KZ4BcwAVYH9agQEymwGgAXkkkQFwITSPAUIniAFFLJkBdhESNzp7CmeCAVccaQ';

describe('tttRules', () => {
  it('accepts the two modes and no other', () => {
    const modes = ['ultimate', 'classic', 'Classic', '', undefined];
    expect(modes.filter((mode) => v.is(tttRules.deal, { mode }))).to.eql(['ultimate', 'classic']);
  });

  it('does not let a page move as the CPU', () => {
    expect(v.parse(tttRules.move, { row: 1, col: 2, byCpu: true })).to.eql({ row: 1, col: 2 });
    expect([0.5, '1', undefined].filter((row) => v.is(tttRules.move, { row, col: 0 }))).to.eql([]);
  });

  it('saves every move, and who made it', () => {
    const moves = placesOf(9).flatMap((cell) => [cell, { ...cell, byCpu: true }]);
    expect(readSave(tttRules, writeSave(tttRules, { deal: { mode: 'ultimate' }, moves })).moves).to.eql(moves);
  });
});

describe('replay', () => {
  it('reads a golden save, which is written the same again', () => {
    expect(replay(GOLDEN_SAVE)).to.eql({
      status: 'lost',
      moveCount: 50,
      timeMs: 61000,
      assisted: false,
      seed: 'golden',
      mode: 'ultimate',
      winner: 'o',
    });
    const { deal, seed, timeMs, moves } = readSave(tttRules, GOLDEN_SAVE);
    expect(writeSave(tttRules, { deal, seed, timeMs, moves })).to.equal(GOLDEN_SAVE);
  });

  it('follows an undo', () => {
    const playthrough = Playthrough.restore(tttRules, GOLDEN_SAVE);
    playthrough.undo();
    expect(replay(playthrough.save())).to.include({ status: 'playing', winner: null, assisted: true });
  });

  it('names an illegal move', () => {
    const moves = [
      { row: 0, col: 0 },
      { row: 3, col: 0 },
    ];
    expect(() => replay(writeSave(tttRules, { deal: { mode: 'classic' }, moves }))).to.throw('moves.2');
  });
});

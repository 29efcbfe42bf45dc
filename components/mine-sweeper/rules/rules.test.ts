import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { packIntegers } from '../../../src/game/bytes.ts';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { writeSave } from '../../../src/game/save.ts';
import { replay } from './index.ts';
import { mineRules } from './rules.ts';

const BEGINNER = { rows: 9, cols: 9, mines: 10, firstClick: 'opening' };
const LAID_OUT = { rows: 3, cols: 4, mines: 3, firstClick: 'safe', layout: 'QQg' };

describe('mineRules', () => {
  it('accepts playable deals', () => {
    const oneMine = { ...LAID_OUT, mines: 1, layout: 'AQA' };
    for (const deal of [BEGINNER, { ...BEGINNER, firstOpen: { row: 8, col: 0 } }, LAID_OUT, oneMine]) {
      expect(v.parse(mineRules.deal, deal)).to.eql(deal);
    }
  });

  it('refuses all other deals', () => {
    const seeded = [{ mines: 1 }, { rows: '9' }, { firstClick: 'lucky' }, { firstOpen: { row: 9, col: 0 } }];
    const layouts = ['', 'QQ', 'QQgA', 'QQ!', 'QQA', 'QRA'].map((layout) => ({ layout }));
    const deals = [
      ...seeded.map((change) => ({ ...BEGINNER, ...change })),
      ...[...layouts, { mines: 0, layout: 'AAA' }, { rows: 1e4 }].map((change) => ({ ...LAID_OUT, ...change })),
    ];
    expect(deals.filter((deal) => v.is(mineRules.deal, deal))).to.eql([]);
  });

  it('takes a move from a page without its logged detail', () => {
    const move = { action: 'mark', row: 1, col: 2 };
    expect(v.parse(mineRules.move, { ...move, skipQuestion: true })).to.eql(move);
    const changes = [{ action: 'dig' }, { row: 0.5 }, { col: '2' }, { col: undefined }, { row: 2 ** 52 }];
    expect(changes.filter((change) => v.is(mineRules.move, { ...move, ...change }))).to.eql([]);
  });

  it('packs a near move in 2 bytes, and one across 10,000 cells in 6', () => {
    const bytes = (row, col) => packIntegers(mineRules.packMove({ action: 'chord', row, col }, { row: 0, col: 0 }));
    expect([bytes(15, 29).length, bytes(9999, 9999).length]).to.eql([2, 6]);
  });
});

describe('replay', () => {
  it('reads a save of the first release', () => {
    const save =
      'mine-sweeper.1.153.5w8mrm.eyJkZWFsIjp7InJvd3MiOjksImNvbHMiOjksIm1pbmVzIjoxMCwiZmlyc3RDbGljayI6Im9wZW5pbmciLCJm' +
      'aXJzdE9wZW4iOnsicm93Ijo0LCJjb2wiOjR9fSwic2VlZCI6ImdvbGRlbiJ9.QhAGAB8H';
    expect(replay(save)).to.include({ status: 'playing', moveCount: 3, seed: 'golden', bbbv: 8 });
    expect(Playthrough.restore(mineRules, save).moves).to.eql([
      { action: 'mark', row: 8, col: 8 },
      { action: 'mark', row: 8, col: 8, skipQuestion: true },
      { action: 'open', row: 4, col: 4 },
    ]);
  });

  it('refuses a save with an illegal move', () => {
    const moves = [{ action: 'open', row: 9, col: 0 }];
    expect(() => replay(writeSave(mineRules, { deal: BEGINNER, seed: 'a', moves }))).to.throw(/damaged.*moves\.1/);
  });
});

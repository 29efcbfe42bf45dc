import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { MineGame } from './game.ts';
import { mineRules } from './rules.ts';
import { EagerModel, facesOf, finish, minesOf } from './testing/eager-model.ts';
import { Face } from './types.ts';

const SIZE = { rows: 450, cols: 530 };
const dealOf = (mines) => ({ ...SIZE, mines, firstClick: 'opening', firstOpen: { row: 200, col: 260 } });
const FIRST_OPEN = { action: 'open', row: 200, col: 260 };

const check = (arbitraries, holds, numRuns) => fc.assert(fc.property(...arbitraries, holds), { seed: 2, numRuns });
const below = (limit) => fc.noBias(fc.nat(limit - 1));
const deals = fc.constantFrom(2, 30, 2400, 12_000, 19_000).map(dealOf);
const cells = fc.record({ row: below(SIZE.rows), col: below(SIZE.cols) });
const views = fc.option(fc.record({ top: below(400), left: below(400), rows: below(300), cols: below(300) }), {
  nil: undefined,
});
const moves = fc.tuple(fc.constantFrom('open', 'mark', 'chord'), cells).map(([action, cell]) => ({ action, ...cell }));

const firstDifference = (faces, expected) => faces.findIndex((face, index) => face !== expected[index]);
const expectSameBoard = (game, other) => {
  expect(firstDifference(facesOf(game), facesOf(other))).to.equal(-1);
  expect(game).to.include({ outcome: other.outcome, openedCount: other.openedCount, minesLeft: other.minesLeft });
};

describe('a long flood', () => {
  it('opens what the eager model opens, wherever the view goes meanwhile', () => {
    const flagged = fc.array(cells, { minLength: 10, maxLength: 30 });
    check(
      [deals, fc.string(), flagged, fc.array(views, { minLength: 1 })],
      (deal, seed, flags, views) => {
        const game = new MineGame(deal, seed);
        const model = new EagerModel(deal, minesOf(deal, seed));
        // A wall of flags on both sides of a chunk's edge, which the flood must cross and not circle in.
        const wall = Array.from({ length: 2 * SIZE.rows }, (_, index) => ({ row: index >> 1, col: 127 + (index & 1) }));
        for (const move of [...[...flags, ...wall].map((cell) => ({ action: 'mark', ...cell })), FIRST_OPEN]) {
          game.play(move);
          model.play(move);
        }
        for (let step = 0; game.unfinished; step++) {
          game.visible = views[step % views.length];
          game.unfinished.step(0);
        }
        const expected = model.cells.map((cell) => model.faceOf(cell));
        expect(firstDifference(facesOf(game), expected)).to.equal(-1);
        expect(game.openedCount).to.equal(model.lastOpened.length);
      },
      8,
    );
  });

  it('gives the same board to moves made during it, after it, and from a save made during it', () => {
    check(
      [deals, fc.string(), fc.array(moves, { minLength: 3 })],
      (deal, seed, moves) => {
        const patient = new MineGame(deal, seed);
        for (const move of [FIRST_OPEN, ...moves]) finish(patient, patient.play(move));

        const hasty = new Playthrough(mineRules, deal, seed);
        for (const move of [FIRST_OPEN, ...moves]) {
          hasty.play(move);
          hasty.step(0);
        }
        const restored = Playthrough.restore(mineRules, hasty.save());
        for (const playthrough of [hasty, restored]) {
          playthrough.step(Infinity);
          expectSameBoard(playthrough.position, patient);
        }
      },
      20,
    );
  });

  it('can be taken back part of the way through', () => {
    const [game, other] = [0, 1].map(() => new MineGame(dealOf(2400), 'a'));
    for (const each of [game, other]) each.play({ action: 'mark', row: 190, col: 250 });
    game.play(FIRST_OPEN);
    expect(game.floodProgress).to.be.within(0.1, 0.9);
    expect(game.play({ action: 'mark', row: 0, col: 0 })).to.equal(undefined);
    expect(game.revert()).to.equal(true);
    expect(game.unfinished).to.equal(undefined);
    expectSameBoard(game, other);
    for (const each of [game, other]) finish(each, each.play(FIRST_OPEN));
    expectSameBoard(game, other);
  });

  it('goes first where the view is', () => {
    const game = new MineGame({ rows: 10_000, cols: 10_000, mines: 10, firstClick: 'opening' }, 'a');
    game.visible = { top: 5000, left: 5000, rows: 20, cols: 2500 };
    game.play({ action: 'open', row: 5000, col: 5000 });
    expect(game.unfinished).to.exist;
    expect([...facesOf(game, game.visible)]).not.to.include(Face.hidden);
  });

  it('is undone by a replay once it is too far back to be remembered', () => {
    const playthrough = new Playthrough(mineRules, { rows: 4500, cols: 4500, mines: 3000, firstClick: 'opening' }, 'a');
    playthrough.play({ action: 'mark', row: 1, col: 1 });
    playthrough.play(FIRST_OPEN);
    playthrough.play({ action: 'mark', row: 1, col: 1 });
    playthrough.step(Infinity);
    const flooded = playthrough.position;

    // The first chunks have left the caches by now, and must be dealt again as they were.
    const region = { top: 100, left: 100, rows: 300, cols: 300 };
    const mines = minesOf(flooded.deal, 'a', region);
    expect(mines.reduce((sum, mine) => sum + mine)).to.be.above(0);
    const closed = facesOf(flooded, region).map((face) => Number(face === Face.hidden));
    expect(firstDifference(closed, mines)).to.equal(-1);

    playthrough.undo();
    expect(playthrough.position).to.equal(flooded);
    playthrough.undo();
    playthrough.step(Infinity);
    expect(playthrough.position).not.to.equal(flooded);
    expect(playthrough.position).to.include({ openedCount: 0, minesLeft: 2999 });
  });

  it('is never left unfinished on 10,000 cells', () => {
    const game = new MineGame({ rows: 2, cols: 5000, mines: 2, firstClick: 'opening' }, 'a');
    game.play({ action: 'open', row: 0, col: 0 });
    expect(game).to.include({ isHuge: false, unfinished: undefined });
  });
});

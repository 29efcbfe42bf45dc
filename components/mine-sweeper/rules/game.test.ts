import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { MineGame } from './game.ts';
import { replay } from './index.ts';
import { dealWithLayout } from './layout.ts';
import { mineRules } from './rules.ts';
import { EagerModel, boards, facesOf, finish, games, minesOf, playAgainstModel } from './testing/eager-model.ts';
import { readBoardFile } from '../files/board-file.ts';
import { Face } from './types.ts';

const check = (arbitraries, holds, numRuns = 60) => fc.assert(fc.property(...arbitraries, holds), { seed: 1, numRuns });
const open = (row, col) => ({ action: 'open', row, col });
const mark = (row, col) => ({ action: 'mark', row, col });
const chord = (row, col) => ({ action: 'chord', row, col });

function played(text, ...moves) {
  const game = new MineGame(readBoardFile(text.replaceAll('/', '\n')).deal, '');
  for (const move of moves) expect(game.play(move), JSON.stringify(move)).to.exist;
  return game;
}

const picture = (game) =>
  Array.from(facesOf(game), (face) => '012345678#F?*!X'[face])
    .join('')
    .match(new RegExp(`.{${game.size.cols}}`, 'g'))
    .join('/');

const stateOf = (game) => ({
  faces: facesOf(game).join(''),
  outcome: game.outcome,
  opened: game.openedCount,
  minesLeft: game.minesLeft,
});

describe('MineGame against an eager model', () => {
  it('accepts the same moves, and shows the same board after each', () => {
    const outcomes = new Set();
    check(
      [games],
      (script) => {
        const { game } = playAgainstModel(script, (game, model) => {
          expect(stateOf(game)).to.eql(model.state());
        });
        outcomes.add(game.outcome);
      },
      150,
    );
    expect([...outcomes]).to.have.members(['playing', 'won', 'lost']);
  });

  it('reports how many cells opened', () => {
    check([games], (script) => {
      playAgainstModel(script, (game, model, effects) => {
        const opened = effects.filter(({ kind }) => kind === 'opened');
        expect(opened.reduce((sum, { count }) => sum + count, 0)).to.equal(model.lastOpened.length);
      });
    });
  });

  it('wins once every safe cell is open, and counts the 3BV', () => {
    check([boards], ({ deal, seed }) => {
      const mines = minesOf(deal, seed);
      const game = new MineGame(deal, seed);
      mines.forEach((isMine, index) => {
        if (!isMine) finish(game, game.play(open(Math.floor(index / deal.cols), index % deal.cols)));
      });
      expect(game).to.include({ outcome: 'won', minesLeft: 0, openedCount: mines.length - deal.mines });
      expect(game.figures()).to.eql({ bbbv: new EagerModel(deal, mines).bbbv() });
    });
  });

  it('reverts each move to the board before it', () => {
    check([games], (script) => {
      const states = [stateOf(new MineGame(script.deal, script.seed))];
      const { game } = playAgainstModel(script, (game) => states.push(stateOf(game)));
      for (const state of states.slice(0, -1).reverse()) {
        expect(game.revert()).to.equal(true);
        expect(stateOf(game)).to.eql(state);
      }
      expect(game.revert()).to.equal(false);
    });
  });

  it('replays a save to the same board', () => {
    check([games], (script) => {
      const { game, moves } = playAgainstModel(script);
      const playthrough = new Playthrough(mineRules, script.deal, script.seed);
      for (const move of moves) playthrough.play(move);
      const restored = Playthrough.restore(mineRules, playthrough.save());
      restored.step(Infinity);
      expect(restored.moves).to.eql(moves);
      expect(stateOf(restored.position)).to.eql(stateOf(game));
      expect(replay(playthrough.save())).to.include({
        status: game.outcome,
        moveCount: moves.length,
        ...game.figures(),
      });
    });
  });

  it('plays a layout as it plays the seed with those mines', () => {
    check([games], (script) => {
      const { game, moves } = playAgainstModel(script);
      const mines = minesOf(script.deal, script.seed);
      const deal = dealWithLayout(script.deal, (row, col) => mines[row * script.deal.cols + col]);
      const copy = new MineGame(deal, 'any other seed');
      for (const move of moves) finish(copy, copy.play(move));
      expect(stateOf(copy)).to.eql(stateOf(game));
    });
  });
});

describe('MineGame', () => {
  it('floods through a flagged zero, and leaves it to be opened', () => {
    const game = played('.....*/.....*', mark(0, 2), mark(1, 2), open(0, 0));
    expect(picture(game)).to.equal('00F02#/00F02#');
    for (const row of [0, 1]) game.play({ ...mark(row, 2), skipQuestion: true });
    expect(game.outcome).to.equal('playing');
    game.play(open(0, 2));
    expect(picture(game)).to.equal('00002F/00002F');
    expect(game.outcome).to.equal('won');
  });

  it('takes a question mark for no mark', () => {
    const game = played('*.*/...', open(1, 0), mark(0, 0), mark(0, 1), mark(0, 1));
    expect(picture(game)).to.equal('F?#/1##');
    expect(game.minesLeft).to.equal(1);
    game.play(chord(1, 0));
    expect(picture(game)).to.equal('F2#/12#');
  });

  it('tells the fatal mine, the other mines and wrong flags apart', () => {
    const game = played('*..**/.....', open(1, 0), mark(0, 1), mark(0, 3));
    expect(game.play(chord(1, 0)).at(-1)).to.eql({ kind: 'exploded', cell: { row: 0, col: 0 } });
    expect(picture(game)).to.equal('!X#F*/11###');
    expect([0, 1, 2, 3, 4].map((col) => game.cellAt(0, col))).to.eql(['mine', 'flag', 'hidden', 'flag', 'mine']);
  });

  it('shows flags on all mines after a win, but tells which the player set', () => {
    const game = played('**/..', mark(0, 0), open(1, 0), open(1, 1));
    expect([game.faceAt(0, 0), game.faceAt(0, 1)]).to.eql([Face.flag, Face.flag]);
    expect([game.cellAt(0, 0), game.cellAt(0, 1), game.cellAt(1, 1)]).to.eql(['flag', 'mine', 2]);
  });

  it('refuses nonsense, and changes nothing', () => {
    const game = new MineGame({ rows: 9, cols: 9, mines: 10, firstClick: 'opening' }, 'a');
    const moves = [open(-1, 0), open(0, 9), open(0.5, 0), open(NaN, 0), open(2 ** 32, 0), mark(0), chord(0, 0)];
    for (const move of [...moves, { action: 'dig', row: 0, col: 0 }]) expect(game.play(move)).to.equal(undefined);
    expect(game.revert()).to.equal(false);
    expect(game.deal).not.to.have.property('firstOpen');
  });

  it('settles the mines at the first open, and keeps them when that is taken back', () => {
    const game = new MineGame({ rows: 16, cols: 30, mines: 99, firstClick: 'opening' }, 'a');
    game.play(mark(0, 0));
    expect(game.suggestedCell).to.exist;
    expect(game.isUnderway).to.equal(false);
    expect(game.figures()).to.eql({});
    game.play(open(3, 4));
    expect(game.isUnderway).to.equal(true);
    game.revert();
    expect(game).to.include({ isUnderway: false, suggestedCell: undefined });
    const mine = minesOf(game.deal, 'a').lastIndexOf(1);
    game.play(open(Math.floor(mine / 30), mine % 30));
    expect(game.outcome).to.equal('lost');
    expect(game.deal.firstOpen).to.eql({ row: 3, col: 4 });
  });
});

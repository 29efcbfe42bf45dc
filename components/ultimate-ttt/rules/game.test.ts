import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Bitboards, toCell, toMove } from '../solver/bitboards.ts';
import { placesIn } from '../solver/masks.ts';
import { gameAfter, randomGame } from '../solver/testing/games.ts';
import { LATE_POSITIONS, PATHS_FROM_START } from '../solver/testing/path-counts.ts';
import { placesOf } from './lines.ts';

const cells = (text) => text.split(' ').map(([row, col]) => ({ row: +row, col: +col }));

function countPaths(game, depth) {
  if (depth === 1) return game.legalMoves.length;
  return game.legalMoves.reduce((paths, move) => {
    game.play(move);
    paths += countPaths(game, depth - 1);
    game.revert();
    return paths;
  }, 0);
}

describe('TttGame in classic', () => {
  it('has 255,168 games and 5,478 positions', () => {
    const game = gameAfter('classic', []);
    const known = new Map();
    const countGames = () => {
      const key = String(placesOf(3).map(({ row, col }) => game.cellAt(row, col)));
      if (known.has(key)) return known.get(key);
      const games = { x: 0, o: 0, draw: 0 };
      if (game.outcome !== 'playing') games[game.winner ?? 'draw']++;
      for (const move of game.legalMoves) {
        game.play(move);
        for (const [ending, count] of Object.entries(countGames())) games[ending] += count;
        game.revert();
      }
      known.set(key, games);
      return games;
    };
    expect(countGames()).to.eql({ x: 131_184, o: 77_904, draw: 46_080 });
    expect(known.size).to.equal(5478);
  });

  it('is won on the ninth move, and lost if the CPU made it', () => {
    const moves = cells('00 01 02 10 11 20 21 12');
    const game = gameAfter('classic', moves);
    expect(game.play({ row: 2, col: 2 })).to.eql([{ kind: 'placed', cell: { row: 2, col: 2 }, mark: 'x' }]);
    expect([game.outcome, game.winner, game.winningLine]).to.eql(['won', 'x', cells('00 11 22')]);
    expect(gameAfter('classic', [...moves, { row: 2, col: 2, byCpu: true }]).outcome).to.equal('lost');
  });

  it('refuses a move that is taken, off the board or too late', () => {
    const game = gameAfter('classic', cells('00 10 01 11'));
    for (const move of [...cells('00 30 03'), { row: -1, col: 0 }, { row: 0.5, col: 2 }]) {
      expect(game.play(move)).to.be.undefined;
    }
    game.play({ row: 0, col: 2 });
    expect(game.play({ row: 1, col: 2 })).to.be.undefined;
    expect(game.moves).to.eql(cells('00 10 01 11 02'));
  });
});

describe('TttGame in ultimate', () => {
  it('has the known numbers of paths', () => {
    for (const { moves, paths } of [{ moves: [], paths: PATHS_FROM_START }, ...LATE_POSITIONS]) {
      const game = gameAfter('ultimate', moves);
      expect([1, 2, 3].map((depth) => countPaths(game, depth))).to.eql(paths.slice(0, 3));
    }
  });

  it('agrees with the bitboards at every move of random games', () => {
    const boardsIn = (mask) => placesIn(mask).map((board) => placesOf(3)[board]);
    const outcomes = new Set();
    const agrees = fc.property(fc.nat(), (seed) => {
      const game = gameAfter('ultimate', []);
      const model = new Bitboards();
      for (const cell of randomGame(String(seed))) {
        const mark = 'xo'[model.side];
        const { closed } = model;
        const foreseen = game.boardsAfter(cell);
        const effects = game.play(cell);
        model.play(toMove(cell));

        const winner = model.won['xo'.indexOf(mark)] & (model.closed ^ closed) ? mark : null;
        const closings = boardsIn(model.closed ^ closed).map((board) => ({ kind: 'closed', board, winner }));
        expect(effects).to.eql([{ kind: 'placed', cell, mark }, ...closings]);
        expect(foreseen).to.eql(model.isOver ? [] : boardsIn(model.playable));
        expect(game.openBoards).to.eql(foreseen);
        const legal = model.legalMoves().map(toCell);
        expect(game.legalMoves).to.eql(legal.sort((a, b) => a.row - b.row || a.col - b.col));
        expect(game.winner).to.equal(model.isWon ? mark : null);
        expect(game.outcome).to.equal(model.isWon ? 'won' : model.isOver ? 'draw' : 'playing');
      }
      for (const board of game.winningLine ?? []) expect(game.boardWinner(board)).to.equal(game.winner);
      outcomes.add(game.winner);
    });
    fc.assert(agrees, { seed: 1, numRuns: 60 });
    expect([...outcomes]).to.have.members(['x', 'o', null]);
  });

  it('refuses a move outside the board that was named', () => {
    const game = gameAfter('ultimate', cells('40'));
    expect(game.play({ row: 4, col: 4 })).to.be.undefined;
    expect(game.boardsAfter({ row: 4, col: 4 })).to.eql([]);
    expect([game.turn, game.openBoards, game.lastMove]).to.eql(['o', cells('10'), { row: 4, col: 0 }]);
  });
});

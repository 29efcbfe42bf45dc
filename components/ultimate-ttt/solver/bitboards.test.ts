import { expect } from '@open-wc/testing';
import { Bitboards } from './bitboards.ts';
import { LATE_POSITIONS, PATHS_FROM_START } from './testing/path-counts.ts';

const moves = new Uint8Array(81 * 7);

function countPaths(position, depth, start = 0) {
  const end = position.listMoves(moves, start);
  if (depth === 1) return end - start;
  const { forcedBoard } = position;
  let paths = 0;
  for (let index = start; index < end; index++) {
    position.play(moves[index]);
    paths += countPaths(position, depth - 1, end);
    position.undo(moves[index], forcedBoard);
  }
  return paths;
}

describe('Bitboards', () => {
  for (const { moves, paths } of [{ moves: [], paths: PATHS_FROM_START }, ...LATE_POSITIONS]) {
    it(`has the known numbers of paths after ${moves.length} moves`, () => {
      const position = Bitboards.after(moves);
      expect(paths.map((_, index) => countPaths(position, index + 1))).to.eql(paths);
    });
  }
});

import { expect } from '@open-wc/testing';
import { Problem } from '../../../src/game/problem.ts';
import { LEVELS, checkBoard } from './limits.ts';

describe('checkBoard', () => {
  it('accepts the levels, and boards at each limit', () => {
    const atLimits = [
      [2, 2, 2],
      [2, 2, 3],
      [10_000, 10_000, 2],
      [100, 1e6, 2],
      [10_001, 10_000, 12_001_200],
      [1e6, 1e6, 12e10],
      [1e6, 1e6, 1e12 - 1],
    ].map(([rows, cols, mines]) => ({ rows, cols, mines }));
    for (const board of [...Object.values(LEVELS), ...atLimits]) expect(() => checkBoard(board)).not.to.throw();
  });

  const REFUSED = [
    [1, 9, 2, /rows .* from 2 to 1,000,000/],
    [9.5, 9, 2, /rows must be a whole number/],
    [NaN, 9, 2, /rows must be a whole number/],
    [9, 1_000_001, 2, /columns .* from 2 to 1,000,000/],
    [9, 9, 1, /mines .* from 2 to 80/],
    [9, 9, 81, /mines .* from 2 to 80/],
    [9, 9, 2.5, /mines .* whole number/],
    [10_001, 10_000, 12_001_199, /over 100,000,000 cells needs at least 12% mines.* from 12,001,200 to 100,009,999/],
    [1e6, 1e6, 1e12, /mines .* from 120,000,000,000 to 999,999,999,999/],
  ];
  for (const [rows, cols, mines, message] of REFUSED) {
    it(`refuses ${rows} × ${cols} with ${mines} mines, and says what is allowed`, () => {
      expect(() => checkBoard({ rows, cols, mines })).to.throw(Problem, message);
    });
  }
});

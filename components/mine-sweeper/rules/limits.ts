import { problemsFrom, type Problem } from '../../../src/game/problem.ts';
import type { BoardSize } from '../../../src/game/rules.ts';
import type { Board } from './types.ts';

export const LEVELS = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
} as const satisfies Record<string, Board>;

export const MIN_SIDE = 2;
export const MAX_SIDE = 1_000_000;
const MIN_MINES = 2;

// Below about 9.7% mines one flood spans the board, which a larger board than this could neither finish nor hold.
const MAX_SPARSE_CELLS = 100_000_000;
const DENSE_PERCENT = 12;

export const boardProblems = {
  badRows: 'The number of rows must be a whole number from {min} to {max}.',
  badCols: 'The number of columns must be a whole number from {min} to {max}.',
  badMines: 'The number of mines on this board must be a whole number from {min} to {max}.',
  tooSparse:
    'A board of over {cells} cells needs at least {percent}% mines, or one click could open too much of it: ' +
    'use from {min} to {max} mines.',
};
const boardProblem = problemsFrom(boardProblems);

const isWithin = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;

export function findSizeProblem({ rows, cols }: BoardSize): Problem | undefined {
  const range = { min: MIN_SIDE, max: MAX_SIDE };
  if (!isWithin(rows, MIN_SIDE, MAX_SIDE)) return boardProblem('badRows', range);
  return isWithin(cols, MIN_SIDE, MAX_SIDE) ? undefined : boardProblem('badCols', range);
}

function findMinesProblem({ rows, cols, mines }: Board, fewest: number): Problem | undefined {
  const cells = rows * cols;
  const mustBeDense = cells > MAX_SPARSE_CELLS;
  const range = { min: mustBeDense ? Math.ceil((cells * DENSE_PERCENT) / 100) : fewest, max: cells - 1 };
  if (isWithin(mines, range.min, range.max)) return undefined;
  return mustBeDense && mines < range.min
    ? boardProblem('tooSparse', { ...range, cells: MAX_SPARSE_CELLS, percent: DENSE_PERCENT })
    : boardProblem('badMines', range);
}

export function findBoardProblem(board: Board, fewestMines = MIN_MINES): Problem | undefined {
  return findSizeProblem(board) ?? findMinesProblem(board, fewestMines);
}

/** Throws a `Problem` that names what is wrong and what is allowed. */
export function checkBoard(board: Board): void {
  const problem = findBoardProblem(board);
  if (problem) throw problem;
}

import type { BoardSize, Cell } from '../../../src/game/rules.ts';
import type { Region } from './types.ts';

export const areaOf = ({ rows, cols }: BoardSize) => rows * cols;

export const wholeOf = ({ rows, cols }: BoardSize): Region => ({ top: 0, left: 0, rows, cols });

/** Has no area if the two are apart. */
export function overlapOf(one: Region, other: Region): Region {
  const top = Math.max(one.top, other.top);
  const left = Math.max(one.left, other.left);
  const bottom = Math.min(one.top + one.rows, other.top + other.rows);
  const right = Math.min(one.left + one.cols, other.left + other.cols);
  return { top, left, rows: Math.max(0, bottom - top), cols: Math.max(0, right - left) };
}

/** A cell and those of its neighbours that are on the board. */
export function regionAround(size: BoardSize, { row, col }: Cell): Region {
  return overlapOf(wholeOf(size), { top: row - 1, left: col - 1, rows: 3, cols: 3 });
}

export function cellsIn({ top, left, rows, cols }: Region): Cell[] {
  const cells: Cell[] = [];
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) cells.push({ row, col });
  }
  return cells;
}

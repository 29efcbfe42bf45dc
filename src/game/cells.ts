import type { BoardSize, Cell } from './rules.ts';

export const isSameCell = (a?: Cell, b?: Cell) => a?.row === b?.row && a?.col === b?.col;

export function isOnBoard({ rows, cols }: BoardSize, { row, col }: Cell): boolean {
  return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && row < rows && col >= 0 && col < cols;
}

/** In reading order. */
export function allCells({ rows, cols }: BoardSize): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => ({ row: Math.floor(index / cols), col: index % cols }));
}

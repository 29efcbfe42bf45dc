import * as v from 'valibot';
import type { BoardSize, Cell } from './rules.ts';

export const integer = v.pipe(v.number(), v.safeInteger());
/** The entries of a schema that names a cell. */
export const cellEntries = { row: integer, col: integer };

export const isSameCell = (a?: Cell, b?: Cell) => a?.row === b?.row && a?.col === b?.col;

export function isOnBoard({ rows, cols }: BoardSize, { row, col }: Cell): boolean {
  return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && row < rows && col >= 0 && col < cols;
}

/** In reading order. */
export function allCells({ rows, cols }: BoardSize): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => ({ row: Math.floor(index / cols), col: index % cols }));
}

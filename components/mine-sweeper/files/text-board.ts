import { problemsFrom } from '../../../src/game/problem.ts';
import { dealWithLayout } from '../rules/layout.ts';
import { findSizeProblem } from '../rules/limits.ts';
import type { BoardSize } from '../../../src/game/rules.ts';
import type { Deal } from '../rules/types.ts';

export const textBoardProblems = {
  boardEmpty: 'This board is empty: it has no rows.',
  boardCharacter: 'Line {line} has “{character}”, but a board has only * for a mine and . or a digit for a safe cell.',
  boardRagged: 'Line {line} is not as long as a row should be: its length is {found}, not {expected}.',
  boardWithoutMine: 'This board has no mine: it needs at least one.',
  boardWithoutSafeCell: 'This board is all mines: it needs at least one safe cell.',
};
const textBoardProblem = problemsFrom(textBoardProblems);

export type IsMine = (row: number, col: number) => boolean;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** The lines that are not blank, trimmed. A byte order mark counts as white space. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => line.trim() && lines.push({ number: index + 1, text: line.trim() }));
  return lines;
}

/** Throws a `Problem` for a board that cannot be played. */
export function dealOf(size: BoardSize, isMine: IsMine): Deal {
  const sizeProblem = findSizeProblem(size);
  if (sizeProblem) throw sizeProblem;
  const deal = dealWithLayout(size, isMine);
  if (deal.mines === 0) throw textBoardProblem('boardWithoutMine');
  if (deal.mines === size.rows * size.cols) throw textBoardProblem('boardWithoutSafeCell');
  return deal;
}

/** A line for each row, with `*` for a mine. Throws a `Problem` that names the line at fault. */
export function readRows(lines: Line[], width?: number): Deal {
  if (lines.length === 0) throw textBoardProblem('boardEmpty');
  const rows = lines.map(({ text }) => text.replace(/\s+/g, ''));
  const expected = width ?? rows[0].length;
  rows.forEach((row, index) => {
    const line = lines[index].number;
    const character = /[^*.\d]/u.exec(row)?.[0];
    if (character) throw textBoardProblem('boardCharacter', { line, character });
    if (row.length !== expected) throw textBoardProblem('boardRagged', { line, found: row.length, expected });
  });
  return dealOf({ rows: rows.length, cols: expected }, (row, col) => rows[row][col] === '*');
}

export function writeTextBoard({ rows, cols }: BoardSize, isMine: IsMine): string {
  const rowOf = (row: number) => Array.from({ length: cols }, (_, col) => (isMine(row, col) ? '*' : '.')).join('');
  return Array.from({ length: rows }, (_, row) => `${rowOf(row)}\n`).join('');
}

import { problemsFrom, refuseOversize } from '../../../src/game/problem.ts';
import { dealWithLayout } from './layout.ts';
import { MAX_SIDE, findSizeProblem } from './limits.ts';
import type { Deal } from './types.ts';

export const textBoardProblems = {
  notABoard: 'This is not a board: a board is text, or the bytes of a text file.',
  boardEmpty: 'This board is empty: it has no rows.',
  boardCharacter: 'Line {line} has “{character}”, but a board has only * for a mine and . or a digit for a safe cell.',
  boardRagged: 'Line {line} is not as long as the first row: its length is {found}, not {expected}.',
  boardWithoutMine: 'This board has no mine: it needs at least one *.',
  boardWithoutSafeCell: 'This board is all mines: it needs at least one safe cell.',
};
const textBoardProblem = problemsFrom(textBoardProblems);

/** Reads a line for each row, with `*` for a mine. Throws a `Problem` that names what is wrong. */
export function readTextBoard(data: string | ArrayBuffer | ArrayBufferView): Deal {
  const rows = readRows(textOf(data));
  if (rows.length === 0) throw textBoardProblem('boardEmpty');
  const size = { rows: rows.length, cols: rows[0].length };
  const sizeProblem = findSizeProblem(size);
  if (sizeProblem) throw sizeProblem;

  const deal = dealWithLayout(size, (row, col) => rows[row][col] === '*');
  if (deal.mines === 0) throw textBoardProblem('boardWithoutMine');
  if (deal.mines === size.rows * size.cols) throw textBoardProblem('boardWithoutSafeCell');
  return deal;
}

function textOf(data: string | ArrayBuffer | ArrayBufferView): string {
  if (typeof data === 'string') {
    refuseOversize(data);
    return data;
  }
  // A page without types may pass anything.
  if (typeof data?.byteLength !== 'number') throw textBoardProblem('notABoard');
  refuseOversize({ length: data.byteLength });
  return new TextDecoder().decode(data);
}

function readRows(text: string): string[] {
  const rows: string[] = [];
  const lineAt = (index: number) => text.slice(0, index).split(/\r\n?|\n/).length;
  // A byte order mark counts as white space.
  for (const { 0: spaced, index } of text.matchAll(/\S[^\r\n]*/g)) {
    const row = spaced.replace(/\s+/g, '');
    const character = /[^*.\d]/u.exec(row)?.[0];
    if (character) throw textBoardProblem('boardCharacter', { line: lineAt(index), character });
    const [found, expected] = [row.length, (rows[0] ?? row).length];
    if (found !== expected) throw textBoardProblem('boardRagged', { line: lineAt(index), found, expected });
    if (rows.push(row) > MAX_SIDE) break;
  }
  return rows;
}

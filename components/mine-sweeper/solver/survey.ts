import type { BoardSize } from '../../../src/game/rules.ts';
import type { MineGame } from '../rules/game.ts';
import { areaOf } from '../rules/region.ts';
import { Face, type Region } from '../rules/types.ts';
import { neighboursOf, type Clue } from './puzzle.ts';
import type { Task } from './task.ts';

/** A copy of what the player sees of a board, or of the part around the view if it is large. */
export interface Survey {
  readonly region: Region;
  readonly faces: Uint8Array;
}

const SIDE = 160;

export function takeSurvey(game: MineGame, view: Region): Survey {
  const { size } = game;
  const rows = Math.min(size.rows, Math.max(SIDE, Math.floor(SIDE ** 2 / size.cols)));
  const cols = Math.min(size.cols, Math.floor(SIDE ** 2 / rows));
  const within = (start: number, last: number) => Math.max(0, Math.min(Math.round(start), last));
  const top = within(view.top + (view.rows - rows) / 2, size.rows - rows);
  const left = within(view.left + (view.cols - cols) / 2, size.cols - cols);
  const region = { top, left, rows, cols };
  const faces = new Uint8Array(areaOf(region));
  game.readFaces(region, faces);
  return { region, faces };
}

/** Also gives how many open cells were read. A number at a cut edge cannot be, as some of its neighbours are unseen. */
export function* readClues({ region, faces }: Survey, board: BoardSize): Task<[Clue[], number]> {
  const { top, left, rows, cols } = region;
  const isCut = (place: number, start: number, length: number, whole: number) =>
    (place === 0 && start > 0) || (place === length - 1 && start + length < whole);
  const clues: Clue[] = [];
  let readCount = 0;
  for (let at = 0; at < faces.length; at++) {
    if (at % 1024 === 0) yield;
    if (faces[at] >= Face.hidden) continue;
    if (isCut(Math.floor(at / cols), top, rows, board.rows) || isCut(at % cols, left, cols, board.cols)) continue;
    readCount++;
    const cells = neighboursOf(region, at).filter((cell) => faces[cell] >= Face.hidden);
    if (cells.length > 0) clues.push({ at, cells, mines: faces[at] });
  }
  return [clues, readCount];
}

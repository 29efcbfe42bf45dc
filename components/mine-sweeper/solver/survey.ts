import type { BoardSize } from '../../../src/game/rules.ts';
import type { MineGame } from '../rules/game.ts';
import { areaOf } from '../rules/region.ts';
import { Face, type Deal, type Region } from '../rules/types.ts';
import { neighboursOf, type Clue } from './puzzle.ts';
import type { Task } from './task.ts';

/** A copy of what the player sees of a board, or of the part around the view if it is large. */
export interface Survey {
  readonly region: Region;
  readonly faces: Uint8Array;
  readonly deal: Deal;
  readonly openedCount: number;
}

const SIDE = 128;

export function takeSurvey(game: MineGame, view: Region): Survey {
  const { size, deal, openedCount } = game;
  const rows = Math.min(size.rows, Math.max(SIDE, Math.floor(SIDE ** 2 / size.cols)));
  const cols = Math.min(size.cols, Math.floor(SIDE ** 2 / rows));
  const within = (start: number, last: number) => Math.max(0, Math.min(Math.round(start), last));
  const top = within(view.top + (view.rows - rows) / 2, size.rows - rows);
  const left = within(view.left + (view.cols - cols) / 2, size.cols - cols);
  const region = { top, left, rows, cols };
  const faces = new Uint8Array(areaOf(region));
  game.readFaces(region, faces);
  return { region, faces, deal, openedCount };
}

/** Overlapping views whose surveys cover the board, from the row of `view` on. */
export function* viewsAcross({ rows, cols }: BoardSize, view: Region): Generator<Region> {
  const pitch = SIDE - 8;
  const bands = Math.ceil(rows / pitch);
  for (let band = 0; band < bands; band++) {
    const top = ((Math.max(0, Math.floor(view.top / pitch)) + band) % bands) * pitch;
    for (let left = 0; left < cols; left += pitch) yield { top, left, rows: pitch, cols: pitch };
  }
}

/** Whether some of a cell's neighbours are on the board but outside the survey. */
export function isAtCut({ top, left, rows, cols }: Region, board: BoardSize, cell: number): boolean {
  const isCut = (place: number, start: number, length: number, whole: number) =>
    (place === 0 && start > 0) || (place === length - 1 && start + length < whole);
  return isCut(Math.floor(cell / cols), top, rows, board.rows) || isCut(cell % cols, left, cols, board.cols);
}

/** Also gives how many open cells were read. */
export function* readClues({ region, faces, deal }: Survey): Task<[Clue[], number]> {
  const clues: Clue[] = [];
  let readCount = 0;
  for (let at = 0; at < faces.length; at++) {
    if (at % 1024 === 0) yield;
    if (faces[at] >= Face.hidden || isAtCut(region, deal, at)) continue;
    readCount++;
    const cells = neighboursOf(region, at).filter((cell) => faces[cell] >= Face.hidden);
    if (cells.length > 0) clues.push({ at, cells, mines: faces[at] });
  }
  return [clues, readCount];
}

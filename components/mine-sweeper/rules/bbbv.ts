import { keysIn, type ChunkKey } from './chunk-grid.ts';
import type { Cover } from './cover.ts';
import type { Minefield } from './minefield.ts';
import { widened } from './patch.ts';
import { countCells, runsThrough, wordOf, type Plane } from './plane.ts';
import { wholeOf } from './region.ts';

// A bitmap here is the whole board, `stride` words a row, inside a margin of empty words as a patch is.

/** A board's openings, plus the safe cells that touch none. */
export interface Bbbv {
  readonly total: number;
  /** Those of them that the player has opened. */
  readonly cleared: number;
}

/** This deals every chunk. */
export function countBbbv(field: Minefield, cover: Cover): Bbbv {
  const { size } = field.grid;
  const stride = Math.ceil(size.cols / 32) + 1;
  const gather = (planeOf: (key: ChunkKey) => Plane) => {
    const bitmap = new Int32Array((size.rows + 2) * stride + 1);
    for (const key of keysIn(wholeOf(size))) {
      const plane = planeOf(key);
      const { top, left, rows, cols } = field.grid.regionOf(key);
      for (let row = top; row < top + rows; row++) {
        const start = (row + 1) * stride + 1;
        for (let col = left; col < left + cols; col += 32) bitmap[start + (col >> 5)] = plane[wordOf(row, col)];
      }
    }
    return bitmap;
  };

  const zeros = gather((key) => field.zerosOf(key));
  const mines = gather((key) => field.minesOf(key));
  const open = gather((key) => cover.chunkOf(key).open);
  const loners = gather((key) => field.grid.cellsOf(key)).map(
    (cells, place) => cells && cells & ~mines[place] & ~withNeighbours(zeros, place, stride),
  );
  const openedOpenings = eraseOpenings(zeros, open, stride);
  return {
    total: openedOpenings + eraseOpenings(zeros, zeros, stride) + countCells(loners),
    cleared: openedOpenings + countCells(loners.map((cells, place) => cells & open[place])),
  };
}

const withNeighbours = (bitmap: Int32Array, place: number, stride: number) =>
  widened(bitmap, place - stride) | widened(bitmap, place) | widened(bitmap, place + stride);

/** Erases the openings that have a cell in `among`, and gives how many there were. */
function eraseOpenings(zeros: Int32Array, among: Int32Array, stride: number): number {
  /** Pairs of a place and the runs erased there, whose neighbours are still to be looked at. */
  const stack: number[] = [];
  const erase = (place: number, cells: number) => {
    if ((zeros[place] & cells) === 0) return;
    const runs = runsThrough(zeros[place] & cells, zeros[place]);
    zeros[place] ^= runs;
    stack.push(place, runs);
  };

  let openings = 0;
  for (let start = 0; start < zeros.length; start++) {
    for (let left; (left = zeros[start] & among[start]) !== 0; openings++) {
      erase(start, left & -left);
      while (stack.length > 0) {
        const runs = stack.pop()!;
        const middle = stack.pop()!;
        for (let place = middle - stride; place <= middle + stride; place += stride) {
          erase(place - 1, runs << 31);
          erase(place, runs | (runs << 1) | (runs >>> 1));
          erase(place + 1, runs >>> 31);
        }
      }
    }
  }
  return openings;
}

import { keysIn } from './chunk-grid.ts';
import type { Minefield } from './minefield.ts';
import { widened } from './patch.ts';
import { countBits, countCells, lowBits, runsThrough, wordOf } from './plane.ts';
import { areaOf, wholeOf } from './region.ts';

// A bitmap here is the whole board, `stride` words a row, inside a margin of empty words as a patch is.

/** The board's 3BV: its openings, plus the safe cells that touch none. This deals every chunk. */
export function countBbbv(field: Minefield): number {
  const { size } = field.grid;
  const stride = Math.ceil(size.cols / 32) + 1;
  const placeAt = (row: number, col: number) => (row + 1) * stride + 1 + (col >> 5);
  const forEachWord = (visit: (place: number, cells: number) => void) => {
    for (let row = 0; row < size.rows; row++) {
      for (let col = 0; col < size.cols; col += 32) visit(placeAt(row, col), lowBits(size.cols - col));
    }
  };

  const mines = new Int32Array((size.rows + 2) * stride + 1);
  for (const key of keysIn(wholeOf(size))) {
    const plane = field.minesOf(key);
    const { top, left, rows, cols } = field.grid.regionOf(key);
    for (let row = top; row < top + rows; row++) {
      for (let col = left; col < left + cols; col += 32) mines[placeAt(row, col)] = plane[wordOf(row, col)];
    }
  }

  const zeros = new Int32Array(mines.length);
  forEachWord((place, cells) => (zeros[place] = cells & ~withNeighbours(mines, place, stride)));
  let cellsInOpenings = 0;
  forEachWord((place, cells) => (cellsInOpenings += countBits(cells & withNeighbours(zeros, place, stride))));
  return eraseOpenings(zeros, stride) + areaOf(size) - countCells(mines) - cellsInOpenings;
}

const withNeighbours = (bitmap: Int32Array, place: number, stride: number) =>
  widened(bitmap, place - stride) | widened(bitmap, place) | widened(bitmap, place + stride);

/** Gives how many there were. */
function eraseOpenings(zeros: Int32Array, stride: number): number {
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
    for (; zeros[start] !== 0; openings++) {
      erase(start, zeros[start] & -zeros[start]);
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

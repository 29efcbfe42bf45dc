import { PATCH_STRIDE, newPatch, placeOf, type Patch } from './patch.ts';
import { PLANE_WORDS, runsThrough, type Plane } from './plane.ts';

const LEFTMOST_CELL = 1;
const RIGHTMOST_CELL = 1 << 31;

// Scratch space for one call at a time.
const reached = newPatch();
/** The zeros that have yet to spread. The ring stays empty, so the flood stops there. */
const passable = newPatch();
/** Places with a zero that has been reached. Each entry stands for a cell, so there is room for all. */
const stack = new Uint16Array(PLANE_WORDS * 32);

/**
 * Floods one chunk from `seeds`, through the `zeros` that are not `spent`, a word at a time. Gives every cell
 * reached, with those that belong to the neighbours in the ring. The patch holds them until the next call.
 */
export function spread(seeds: Plane, zeros: Plane, spent: Plane): Patch {
  let height = 0;
  reached.fill(0);
  for (let word = 0; word < PLANE_WORDS; word++) {
    const place = placeOf(word);
    passable[place] = zeros[word] & ~spent[word];
    if (seeds[word] !== 0) height = reach(place, seeds[word], height);
  }
  while (height > 0) {
    const place = stack[--height];
    const sources = reached[place] & passable[place];
    if (sources === 0) continue;
    const runs = runsThrough(sources, passable[place]);
    passable[place] ^= runs;
    height = reachColumn(place, runs | (runs << 1) | (runs >>> 1), height);
    if (runs & LEFTMOST_CELL) height = reachColumn(place - 1, RIGHTMOST_CELL, height);
    if (runs & RIGHTMOST_CELL) height = reachColumn(place + 1, LEFTMOST_CELL, height);
  }
  return reached;
}

function reachColumn(place: number, cells: number, height: number): number {
  height = reach(place - PATCH_STRIDE, cells, height);
  height = reach(place, cells, height);
  return reach(place + PATCH_STRIDE, cells, height);
}

/** Gives the new height of the stack. */
function reach(place: number, cells: number, height: number): number {
  const newZeros = cells & passable[place] & ~reached[place];
  reached[place] |= cells;
  stack[height] = place;
  // Adds 1 unless there are none, without a branch that a processor could not predict.
  return height + ((newZeros | -newZeros) >>> 31);
}

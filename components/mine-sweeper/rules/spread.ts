import { PATCH_STRIDE, newPatch, placeOf, type Patch } from './patch.ts';
import { PLANE_WORDS, runsThrough, type Plane } from './plane.ts';

const LEFTMOST_CELL = 1;
const RIGHTMOST_CELL = 1 << 31;

// Scratch space for one call at a time.
const reached = newPatch();
/** The zeros that have yet to spread. The ring stays empty, so the flood stops there. */
const passable = newPatch();
/** The places with a source, a passable zero that has been reached, once each. One more is written than is kept. */
const stack = new Uint16Array(PLANE_WORDS + 1);

/**
 * Floods one chunk from `seeds`, through the `zeros` that are not `spent`, a word at a time. Gives every cell
 * reached, with those that belong to the neighbours in the ring. The patch holds them until the next call.
 */
export function spread(seeds: Plane, zeros: Plane, spent: Plane): Patch {
  drainStack(loadChunk(seeds, zeros, spent));
  return reached;
}

/** Gives the height of the stack. */
function loadChunk(seeds: Plane, zeros: Plane, spent: Plane): number {
  let height = 0;
  reached.fill(0);
  for (let word = 0; word < PLANE_WORDS; word++) {
    const place = placeOf(word);
    passable[place] = zeros[word] & ~spent[word];
    if (seeds[word] !== 0) height = reach(place, seeds[word], height);
  }
  return height;
}

function drainStack(height: number): void {
  while (height > 0) {
    const place = stack[--height];
    const runs = runsThrough(reached[place] & passable[place], passable[place]);
    passable[place] ^= runs;
    const beside = runs | (runs << 1) | (runs >>> 1);
    // The runs are whole, so within their own word they reach no other zero.
    reached[place] |= beside;
    height = reach(place - PATCH_STRIDE, beside, height);
    height = reach(place + PATCH_STRIDE, beside, height);
    if (runs & LEFTMOST_CELL) height = reachColumn(place - 1, RIGHTMOST_CELL, height);
    if (runs & RIGHTMOST_CELL) height = reachColumn(place + 1, LEFTMOST_CELL, height);
  }
}

function reachColumn(place: number, cells: number, height: number): number {
  height = reach(place - PATCH_STRIDE, cells, height);
  height = reach(place, cells, height);
  return reach(place + PATCH_STRIDE, cells, height);
}

/** Gives the new height of the stack. */
function reach(place: number, cells: number, height: number): number {
  const before = reached[place];
  reached[place] = before | cells;
  stack[height] = place;
  // A place goes on the stack when it gets its first source. A branch here could not be predicted.
  return height + (hasAny(cells & passable[place]) & ~hasAny(before & passable[place]));
}

const hasAny = (bits: number) => (bits | (0 - bits)) >>> 31;

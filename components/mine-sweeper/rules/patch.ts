import { KEYS_PER_ROW } from './chunk-grid.ts';
import { CHUNK_SHIFT, CHUNK_SIDE, wordOf, type Plane } from './plane.ts';

/**
 * A chunk's plane inside a ring of its neighbours' words: a row above and below, and a word to either side.
 * Every word of the chunk has all eight neighbours here, so the kernels need no case for an edge.
 */
export type Patch = Int32Array;

export const PATCH_STRIDE = 4;
const PATCH_WORDS = PATCH_STRIDE * (CHUNK_SIDE + 2);

export const newPatch = (): Patch => new Int32Array(PATCH_WORDS);

/** Where a word of the chunk's own plane lies in a patch. */
export const placeOf = (word: number) => ((word >> 1) + 1) * PATCH_STRIDE + 1 + (word & 1);

/** The part of a patch that comes from one chunk: `words[n]` of that chunk's plane lies at `places[n]`. */
export interface PatchPart {
  /** From the middle chunk's key to this one's. */
  readonly keyStep: number;
  readonly places: Uint16Array;
  readonly words: Uint16Array;
}

function divideIntoParts(): PatchPart[] {
  const parts = new Map<number, { places: number[]; words: number[] }>();
  for (let place = 0; place < PATCH_WORDS; place++) {
    const row = Math.floor(place / PATCH_STRIDE) - 1;
    const col = ((place % PATCH_STRIDE) - 1) * 32;
    const keyStep = (row >> CHUNK_SHIFT) * KEYS_PER_ROW + (col >> CHUNK_SHIFT);
    const part = parts.get(keyStep) ?? { places: [], words: [] };
    parts.set(keyStep, part);
    part.places.push(place);
    part.words.push(wordOf(row, col));
  }
  return [...parts].map(([keyStep, { places, words }]) => ({
    keyStep,
    places: Uint16Array.from(places),
    words: Uint16Array.from(words),
  }));
}

export const PATCH_PARTS = divideIntoParts();
export const RING_PARTS = PATCH_PARTS.filter(({ keyStep }) => keyStep !== 0);

export function copyPart(plane: Plane, { places, words }: PatchPart, patch: Patch): void {
  for (let index = 0; index < places.length; index++) patch[places[index]] = plane[words[index]];
}

/** The cells of the word at `place` that are set, or have a set one to their left or right. */
export function widened(words: Int32Array, place: number): number {
  const bits = words[place];
  return bits | (bits << 1) | (bits >>> 1) | (words[place - 1] >>> 31) | (words[place + 1] << 31);
}

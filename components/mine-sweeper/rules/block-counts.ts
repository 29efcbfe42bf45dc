import { CHUNK_SIDE, EMPTY_PLANE, wordOf, type Plane } from './plane.ts';

/** For lanes of 2^n bits, every other lane of a word, from the lowest. */
const EVEN_LANES = Int32Array.of(0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff, -1);

/** Counts a plane's cells in squares of 2 to 32 a side, row by row. It adds up all the squares of a word at once. */
export function countBlocks(plane: Plane, blockShift: number, counts: Uint16Array): void {
  const side = 1 << blockShift;
  const across = CHUNK_SIDE >> blockShift;
  if (plane === EMPTY_PLANE) {
    counts.fill(0, 0, across * across);
    return;
  }

  // A square's count may outgrow its lane, so even and odd lanes are summed apart, each with room to spare.
  const evenLanes = EVEN_LANES[blockShift];
  const countMask = 2 * side * side - 1;
  let block = 0;
  for (let top = 0; top < CHUNK_SIDE; top += side) {
    for (let left = 0; left < CHUNK_SIDE; left += 32) {
      let evenSums = 0;
      let oddSums = 0;
      for (let row = top; row < top + side; row++) {
        const lanes = countInLanes(plane[wordOf(row, left)], blockShift);
        evenSums = (evenSums + (lanes & evenLanes)) | 0;
        oddSums = (oddSums + ((lanes & ~evenLanes) >>> side)) | 0;
      }
      for (let bit = 0; bit < 32; bit += side) {
        counts[block++] = (bit & side ? oddSums >>> (bit - side) : evenSums >>> bit) & countMask;
      }
    }
  }
}

/** Replaces each lane of 2^`laneShift` bits with how many of them are set. */
function countInLanes(bits: number, laneShift: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  if (laneShift > 1) bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  if (laneShift > 2) bits = (bits + (bits >>> 4)) & 0x0f0f0f0f;
  if (laneShift > 3) bits = (bits + (bits >>> 8)) & 0x00ff00ff;
  return laneShift > 4 ? (bits + (bits >>> 16)) & 0xffff : bits;
}

import { keysIn, type ChunkKey } from './chunk-grid.ts';
import type { Chunk } from './cover.ts';
import { PATCH_STRIDE, newPatch, placeOf, type Patch } from './patch.ts';
import { wordOf } from './plane.ts';
import { overlapOf } from './region.ts';
import type { Scene } from './scene.ts';
import { Face, type Region } from './types.ts';

const NO_MINES = newPatch();

/** Scratch space: the faces of 32 cells, as a word for each of a face's four bits, lowest first. */
const slices = new Int32Array(4);

/** Writes the faces of a region row by row. It does not tell a fatal mine from the others. */
export function readFaces(scene: Scene, region: Region, out: Uint8Array): void {
  const view = new DataView(out.buffer, out.byteOffset, out.byteLength);
  for (const key of keysIn(region)) {
    const chunk = scene.cover.chunkOf(key);
    const mines = minesToShow(scene, key, chunk);
    const { top, left, rows, cols } = overlapOf(region, scene.grid.regionOf(key));
    for (let col = left, count; col < left + cols; col += count) {
      count = Math.min(32 - (col & 31), left + cols - col);
      for (let row = top; row < top + rows; row++) {
        sliceFaces(scene, chunk, mines, wordOf(row, col));
        writeFaces(view, (row - region.top) * region.cols + col - region.left, col & 31, count);
      }
    }
  }
}

/** A chunk that is all closed is not dealt before the game is lost. */
function minesToShow({ field, outcome }: Scene, key: ChunkKey, chunk: Chunk): Patch {
  return field && (chunk.openCount > 0 || outcome === 'lost') ? field.patchOf(key) : NO_MINES;
}

function sliceFaces({ outcome }: Scene, { open, flags, questions }: Chunk, mines: Patch, word: number): void {
  const closed = ~open[word];
  if (open[word] !== 0) sliceNumbers(mines, placeOf(word));
  if (outcome === 'won') return paint(closed, Face.flag);
  paint(closed, Face.hidden);
  paint(closed & questions[word], Face.question);
  paint(flags[word], Face.flag);
  if (outcome !== 'lost') return;
  paint(mines[placeOf(word)] & ~flags[word], Face.mine);
  paint(flags[word] & ~mines[placeOf(word)], Face.wrongFlag);
}

function paint(cells: number, face: number): void {
  if (cells === 0) return;
  for (let bit = 0; bit < 4; bit++) slices[bit] = (face >> bit) & 1 ? slices[bit] | cells : slices[bit] & ~cells;
}

const toTheLeft = (mines: Patch, place: number) => (mines[place] << 1) | (mines[place - 1] >>> 31);
const toTheRight = (mines: Patch, place: number) => (mines[place] >>> 1) | (mines[place + 1] << 31);
/** The carry of adding three bits. */
const majority = (a: number, b: number, c: number) => (a & b) | (c & (a ^ b));

/** Counts the mines around 32 cells at once, as a circuit of adders would. */
function sliceNumbers(mines: Patch, place: number): void {
  const above = place - PATCH_STRIDE;
  const below = place + PATCH_STRIDE;
  const northWest = toTheLeft(mines, above);
  const northEast = toTheRight(mines, above);
  const southWest = toTheLeft(mines, below);
  const southEast = toTheRight(mines, below);
  const west = toTheLeft(mines, place);
  const east = toTheRight(mines, place);

  const northOnes = northWest ^ mines[above] ^ northEast;
  const southOnes = southWest ^ mines[below] ^ southEast;
  const northTwos = majority(northWest, mines[above], northEast);
  const southTwos = majority(southWest, mines[below], southEast);
  const carriedTwos = majority(northOnes, southOnes, west ^ east);
  const twos = northTwos ^ southTwos ^ (west & east);
  const fours = majority(northTwos, southTwos, west & east);

  slices[0] = northOnes ^ southOnes ^ west ^ east;
  slices[1] = twos ^ carriedTwos;
  slices[2] = fours ^ (twos & carriedTwos);
  slices[3] = fours & twos & carriedTwos;
}

/** Moves the lowest four bits to the bottom of a byte each. */
const bytesOfNibble = (bits: number) => Math.imul(bits & 15, 0x00204081) & 0x01010101;

/** Turns `count` cells of the slices, from bit `first` on, into a byte each, four at a time. */
function writeFaces(out: DataView, offset: number, first: number, count: number): void {
  for (let done = 0; done < count; done += 4) {
    const bit = first + done;
    const faces =
      bytesOfNibble(slices[0] >>> bit) |
      (bytesOfNibble(slices[1] >>> bit) << 1) |
      (bytesOfNibble(slices[2] >>> bit) << 2) |
      (bytesOfNibble(slices[3] >>> bit) << 3);
    if (done + 4 <= count) out.setInt32(offset + done, faces, true);
    else for (let cell = 0; done + cell < count; cell++) out.setUint8(offset + done + cell, faces >>> (8 * cell));
  }
}

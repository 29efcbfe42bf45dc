import { Random } from '../../../src/game/random.ts';
import type { BoardSize, Cell } from '../../../src/game/rules.ts';
import type { ChunkGrid, ChunkKey } from './chunk-grid.ts';
import { MineTree } from './mine-tree.ts';
import type { MineSource } from './minefield.ts';
import { PLANE_WORDS, bitOf, lowBits, planeOf, wordOf, type Plane } from './plane.ts';
import { areaOf, overlapOf, regionAround } from './region.ts';
import type { Deal, Region } from './types.ts';

// Each use of the seed has a stream of its own.
const Stream = { tree: 1, chunks: 2, suggestion: 3 } as const;

/** A first cell for all who play this seed, as the mines depend on where the game begins. */
export function suggestFirstCell({ rows, cols }: BoardSize, seed: string): Cell {
  const random = Random.seeded(seed).fork(Stream.suggestion);
  return { row: random.below(rows), col: random.below(cols) };
}

/** The mines of a seed. Every way to lay them outside the first open is equally likely. */
export class SeededMines implements MineSource {
  private readonly keptClear: Region;
  private readonly tree: MineTree;
  private readonly random: Random;

  constructor(
    private readonly grid: ChunkGrid,
    deal: Deal,
    firstOpen: Cell,
    seed: string,
  ) {
    const random = Random.seeded(seed);
    this.keptClear = regionKeptClear(deal, firstOpen);
    this.tree = new MineTree(deal, this.keptClear, random.fork(Stream.tree));
    this.random = random.fork(Stream.chunks);
  }

  deal(key: ChunkKey, plane: Plane): number {
    const mines = this.tree.minesIn(key);
    if (mines === 0) return 0;

    const region = this.grid.regionOf(key);
    const clear = overlapOf(region, this.keptClear);
    const cells = this.grid.cellsOf(key);
    const room = areaOf(clear) > 0 ? planeOf(clear).map((bits, word) => cells[word] & ~bits) : cells;
    const safeCells = areaOf(region) - areaOf(clear) - mines;

    // Whichever are fewer, mines or safe cells, are picked, so at least half of the room is always still free.
    plane.set(room);
    removeAtRandom(plane, Math.min(mines, safeCells), region, this.random.fork(key));
    if (mines <= safeCells) for (let word = 0; word < PLANE_WORDS; word++) plane[word] ^= room[word];
    return mines;
  }

  countIn(key: ChunkKey): number {
    return this.tree.minesIn(key);
  }
}

function regionKeptClear(deal: Deal, cell: Cell): Region {
  const opening = regionAround(deal, cell);
  const hasRoom = deal.mines <= areaOf(deal) - areaOf(opening);
  return deal.firstClick === 'opening' && hasRoom ? opening : { top: cell.row, left: cell.col, rows: 1, cols: 1 };
}

/** Tries cells until `count` that were in the plane are gone. A random word makes two tries. */
function removeAtRandom(plane: Plane, count: number, { rows, cols }: BoardSize, random: Random): void {
  // A try is six bits of row, then six of column, cut down to the powers of two that cover the chunk.
  const tryMask = (maskCovering(rows) << 6) | maskCovering(cols);
  while (count > 0) {
    const tries = random.word();
    count -= removeCell(plane, tries & tryMask);
    if (count > 0) count -= removeCell(plane, (tries >>> 16) & tryMask);
  }
}

const maskCovering = (length: number) => lowBits(32 - Math.clz32(length - 1));

/** Gives 1 if the cell was there. It has no branch, as a processor could not predict one. */
function removeCell(plane: Plane, cell: number): number {
  const word = wordOf(cell >> 6, cell);
  const bits = plane[word];
  plane[word] = bits & ~bitOf(cell);
  return (bits >>> (cell & 31)) & 1;
}

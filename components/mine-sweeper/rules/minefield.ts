import { keyAt, type ChunkGrid, type ChunkKey } from './chunk-grid.ts';
import { PATCH_PARTS, PATCH_STRIDE, newPatch, placeOf, withNeighbours, type Patch } from './patch.ts';
import { PlaneCache } from './plane-cache.ts';
import { EMPTY_PLANE, PLANE_WORDS, hasCell, type Plane } from './plane.ts';

/** Where a board's mines come from. A chunk gets the same ones whenever, and however often, it is dealt. */
export interface MineSource {
  /** Gives the number of mines in the chunk and, unless that is 0, writes them over `plane`. */
  deal(key: ChunkKey, plane: Plane): number;
  countIn(key: ChunkKey): number;
}

/** What lies under the cells, dealt a chunk at a time as it is asked for. */
export class Minefield {
  private readonly mines = new PlaneCache((key, spare) => (this.source.deal(key, spare) > 0 ? spare : EMPTY_PLANE));
  private readonly zeros = new PlaneCache((key, spare) => this.findZeros(key, spare));
  private readonly patch = newPatch();
  private patchKey: ChunkKey = -1;

  constructor(
    readonly grid: ChunkGrid,
    private readonly source: MineSource,
  ) {}

  isMine(row: number, col: number): boolean {
    return hasCell(this.minesOf(keyAt(row, col)), row, col);
  }

  minesOf(key: ChunkKey): Plane {
    return this.grid.has(key) ? this.mines.get(key) : EMPTY_PLANE;
  }

  /** The chunk's mines if they are at hand, and otherwise only their number. */
  peek(key: ChunkKey): Plane | number {
    return this.mines.peek(key) ?? this.source.countIn(key);
  }

  /** The cells with no mine on or next to them. Far from any mine, this is the grid's own plane of cells. */
  zerosOf(key: ChunkKey): Plane {
    return this.zeros.get(key);
  }

  /** The mines in and around a chunk. The patch holds them until the next call. */
  patchOf(key: ChunkKey): Patch {
    const { patch } = this;
    if (key === this.patchKey) return patch;
    for (const { keyStep, places, words } of PATCH_PARTS) {
      const mines = this.minesOf(key + keyStep);
      for (let index = 0; index < places.length; index++) patch[places[index]] = mines[words[index]];
    }
    this.patchKey = key;
    return patch;
  }

  private findZeros(key: ChunkKey, zeros: Plane): Plane {
    const cells = this.grid.cellsOf(key);
    if (PATCH_PARTS.every(({ keyStep }) => this.minesOf(key + keyStep) === EMPTY_PLANE)) return cells;
    const mines = this.patchOf(key);
    for (let word = 0; word < PLANE_WORDS; word++) {
      zeros[word] = cells[word] & ~withNeighbours(mines, placeOf(word), PATCH_STRIDE);
    }
    return zeros;
  }
}

import type { Random } from '../../../src/game/random.ts';
import { chunksAlong, leftOf, topOf, type ChunkKey } from './chunk-grid.ts';
import { drawHypergeometric } from './hypergeometric.ts';
import { CHUNK_SIDE } from './plane.ts';
import { areaOf, overlapOf } from './region.ts';
import type { Board, Region } from './types.ts';

/** A region that has been halved. Its halves are halved in turn when a chunk in them is first asked for. */
interface Split {
  readonly minesInFirst: number;
  first: Split | undefined;
  second: Split | undefined;
}

/** Shares out the exact mine total among the chunks, by halving the board again and again. */
export class MineTree {
  private root: Split | undefined;

  constructor(
    private readonly board: Board,
    private readonly keptClear: Region,
    private readonly random: Random,
  ) {}

  minesIn(key: ChunkKey): number {
    let { rows, cols, mines } = this.board;
    let [top, left] = [0, 0];
    let parent: Split | undefined;
    // Numbered as in a heap: the halves of `node` are `2 * node` and `2 * node + 1`.
    let node = 1;
    while (mines > 0 && (rows > CHUNK_SIDE || cols > CHUNK_SIDE)) {
      const isTall = rows > cols;
      const firstRows = isTall ? halfOf(rows) : rows;
      const firstCols = isTall ? cols : halfOf(cols);
      let split = parent ? (node & 1 ? parent.second : parent.first) : this.root;
      if (!split) {
        split = this.split(node, mines, { top, left, rows, cols }, { top, left, rows: firstRows, cols: firstCols });
        if (parent) parent[node & 1 ? 'second' : 'first'] = split;
        else this.root = split;
      }
      parent = split;

      if (topOf(key) < top + firstRows && leftOf(key) < left + firstCols) {
        node = 2 * node;
        mines = split.minesInFirst;
        rows = firstRows;
        cols = firstCols;
        continue;
      }
      node = 2 * node + 1;
      mines -= split.minesInFirst;
      if (isTall) {
        top += firstRows;
        rows -= firstRows;
      } else {
        left += firstCols;
        cols -= firstCols;
      }
    }
    return mines;
  }

  private split(node: number, mines: number, whole: Region, first: Region): Split {
    const minesInFirst = drawHypergeometric(this.random.fork(node), this.roomIn(whole), mines, this.roomIn(first));
    return { minesInFirst, first: undefined, second: undefined };
  }

  private roomIn(region: Region): number {
    return areaOf(region) - areaOf(overlapOf(region, this.keptClear));
  }
}

/** Rounded to whole chunks. */
const halfOf = (cells: number) => (chunksAlong(cells) >> 1) * CHUNK_SIDE;

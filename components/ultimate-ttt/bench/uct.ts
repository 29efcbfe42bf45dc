import type { Random } from '../../../src/game/random.ts';
import { ANY_BOARD, Bitboards } from '../solver/bitboards.ts';
import { COUNT, FULL, lowestPlace, placesIn } from '../solver/masks.ts';

const EXPLORATION = Math.SQRT1_2;
const MOST_NODES = 2 ** 21;
const PLAYOUTS_BETWEEN_CHECKS = 16;

/** The nth place of each mask, at `16 * mask + n`. */
const NTH_PLACE = new Uint8Array(16 * (FULL + 1));
for (let mask = 0; mask <= FULL; mask++) NTH_PLACE.set(placesIn(mask), 16 * mask);

/** The baseline: plain UCT with uniformly random playouts, on the engine's bitboards, with no allocation. */
export class Uct {
  playouts = 0;

  private readonly position = new Bitboards();
  private readonly moves = new Uint8Array(MOST_NODES);
  private readonly firstChild = new Int32Array(MOST_NODES);
  private readonly childrenEnd = new Int32Array(MOST_NODES);
  private readonly visits = new Int32Array(MOST_NODES);
  /** For the side whose move led to the node. */
  private readonly points = new Float32Array(MOST_NODES);
  private readonly path = new Int32Array(82);
  private nodeCount = 0;

  constructor(private readonly random: Random) {}

  /** The most visited move. */
  choose(root: Bitboards, timeMs: number): number {
    const deadline = performance.now() + timeMs;
    this.nodeCount = 1;
    this.visits[0] = 0;
    this.expand(0, root);
    do {
      for (let round = 0; round < PLAYOUTS_BETWEEN_CHECKS; round++) this.explore(root);
    } while (performance.now() < deadline);
    let best = 1;
    for (let child = 2; child < this.childrenEnd[0]; child++) if (this.visits[child] > this.visits[best]) best = child;
    return this.moves[best];
  }

  private explore(root: Bitboards): void {
    const { path, visits, points } = this;
    const position = this.position.copy(root);
    let depth = 0;
    for (let node = 0; !position.isOver && (node === 0 || visits[node] > 0);) {
      if (this.firstChild[node] === 0 && !this.expand(node, position)) break;
      path[++depth] = node = this.select(node);
      position.play(this.moves[node]);
    }
    const pointsOfX = this.playOut(position);
    for (; depth >= 0; depth--) {
      visits[path[depth]]++;
      points[path[depth]] += (root.moveCount + depth) & 1 ? pointsOfX : 1 - pointsOfX;
    }
    this.playouts++;
  }

  /** Gives `false` if the tree is full. */
  private expand(node: number, position: Bitboards): boolean {
    const first = this.nodeCount;
    if (first + 81 > MOST_NODES) return false;
    this.firstChild[node] = first;
    this.childrenEnd[node] = this.nodeCount = position.listMoves(this.moves, first);
    for (let child = first; child < this.nodeCount; child++) {
      this.firstChild[child] = this.visits[child] = this.points[child] = 0;
    }
    return true;
  }

  private select(node: number): number {
    const { visits, points } = this;
    const curiosity = EXPLORATION * Math.sqrt(Math.log(visits[node] + 1));
    let best = 0;
    let bestValue = -1;
    for (let child = this.firstChild[node], end = this.childrenEnd[node]; child < end; child++) {
      if (visits[child] === 0) return child;
      const value = points[child] / visits[child] + curiosity / Math.sqrt(visits[child]);
      if (value > bestValue) {
        best = child;
        bestValue = value;
      }
    }
    return best;
  }

  /** Gives X's points. */
  private playOut(position: Bitboards): number {
    while (!position.isOver) position.play(this.randomMove(position));
    return position.isWon ? position.side : 0.5;
  }

  private randomMove(position: Bitboards): number {
    let board = position.forcedBoard;
    let count = 0;
    if (board !== ANY_BOARD) count = COUNT[position.vacant(board)];
    else {
      for (let open = position.playable; open; open &= open - 1) count += COUNT[position.vacant(lowestPlace(open))];
    }
    let nth = Math.imul(this.random.word() >>> 12, count) >> 20;
    if (board === ANY_BOARD) {
      for (let open = position.playable; ; open &= open - 1) {
        board = lowestPlace(open);
        if (nth < COUNT[position.vacant(board)]) break;
        nth -= COUNT[position.vacant(board)];
      }
    }
    return board * 16 + NTH_PLACE[16 * position.vacant(board) + nth];
  }
}

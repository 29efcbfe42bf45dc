import { Random } from '../../../src/game/random.ts';

// A cell is a byte: its number in the low four bits, then these.
const MINE = 16;
const OPEN = 32;
const QUEUE_MASK = 2 ** 19 - 1;

/** The baseline: every cell in one array, a shuffle and a breadth-first flood. A border of open cells saves bounds checks. */
export class EagerBoard {
  constructor(side, mines, seed) {
    this.side = side;
    this.stride = side + 2;
    this.cells = new Uint8Array(this.stride ** 2);
    this.queue = new Int32Array(QUEUE_MASK + 1);
    // Where one flood spans the board, counting from the mines is faster. Elsewhere few cells need a count at all.
    this.isCounted = mines < 0.097 * side ** 2;
    this.shuffle(mines, Random.seeded(seed));
    this.addBorder();
    if (this.isCounted) this.countFromMines();
  }

  /** Opens the first zero from the middle on, which spares it the work of keeping a first click clear. */
  openFirst() {
    const { cells, stride } = this;
    const middle = (stride >> 1) * (stride + 1);
    let start = middle;
    while (start < middle + 2000 && (cells[start] & MINE || this.numberAt(start) > 0)) start++;
    this.flood(start);
  }

  /** Floyd's partial shuffle, of the mines or the safe cells, whichever are fewer. */
  shuffle(mines, random) {
    const { cells } = this;
    const count = this.side ** 2;
    const picked = mines * 2 > count ? 0 : MINE;
    if (picked === 0) cells.fill(MINE);
    for (let last = count - Math.min(mines, count - mines); last < count; last++) {
      const index = (random.fraction() * (last + 1)) | 0;
      cells[cells[index] === picked ? last : index] = picked;
    }
  }

  addBorder() {
    const { cells, side, stride } = this;
    for (let row = side; row > 0; row--) {
      cells.copyWithin(row * stride + 1, (row - 1) * side, row * side);
      cells[row * stride] = cells[row * stride + side + 1] = OPEN;
    }
    cells.fill(OPEN, 0, stride).fill(OPEN, -stride);
  }

  countFromMines() {
    const { cells, stride } = this;
    for (let index = stride; index < cells.length - stride; index++) {
      if (!(cells[index] & MINE)) continue;
      for (let middle = index - stride; middle <= index + stride; middle += stride) {
        cells[middle - 1]++;
        cells[middle]++;
        cells[middle + 1]++;
      }
    }
  }

  numberAt(index) {
    const { cells, stride } = this;
    if (this.isCounted) return cells[index] & 15;
    let mines = 0;
    for (let middle = index - stride; middle <= index + stride; middle += stride) {
      mines += (cells[middle - 1] & MINE) + (cells[middle] & MINE) + (cells[middle + 1] & MINE);
    }
    return mines / MINE;
  }

  /** Only zeros go through the queue. */
  flood(start) {
    const { cells, queue, stride } = this;
    let [head, tail] = [0, 0];
    cells[start] |= OPEN;
    if (this.numberAt(start) === 0) queue[tail++] = start;
    while (head < tail) {
      const zero = queue[head++ & QUEUE_MASK];
      for (let middle = zero - stride; middle <= zero + stride; middle += stride) {
        for (let index = middle - 1; index <= middle + 1; index++) {
          if (cells[index] & OPEN) continue;
          cells[index] |= OPEN;
          if (this.numberAt(index) === 0) queue[tail++ & QUEUE_MASK] = index;
        }
      }
    }
  }
}

import { ANY_BOARD, type Bitboards } from './bitboards.ts';
import { describeBoard, describeForcedBoard, describeLargeBoard, FREE_CHOICE } from './features.ts';
import { placesIn, tabulate } from './masks.ts';
import { SCORE_PER_LOGIT, toGuess } from './scores.ts';

export const UNITS = 32;
export const LOGIT_PER_OUTPUT = 1 / 8192;
/** A weight is stored as the character this far from it. */
export const WEIGHT_ZERO = 83;

export const readWeights = (text: string) => Float32Array.from(text, (digit) => digit.charCodeAt(0) - WEIGHT_ZERO);

const HALF = UNITS / 2;
const SCORE_PER_OUTPUT = SCORE_PER_LOGIT * LOGIT_PER_OUTPUT;

const TERNARY = tabulate((mask) => placesIn(mask).reduce((sum, place) => sum + 3 ** place, 0));
const PATTERNS = 3 ** 9;
// Where each kind of row starts among the keys.
const FORCED_KEYS = 9 * PATTERNS;
const LARGE_KEYS = 2 * FORCED_KEYS;
const KEY_COUNT = LARGE_KEYS + 4 ** 9;

const ZERO_ROW = 0;
const FREE_CHOICE_ROW = UNITS;
const FIRST_CACHED_ROW = 2 * UNITS;
const CACHE_LENGTH = 2 ** 18 * UNITS;
/** More than one position and all its moves can add. */
const CACHE_RESERVE = 256 * UNITS;

/**
 * A net with one hidden layer. Each unit sums the weights of the position's features, and is squared if positive.
 * The first half of the units count for the side to move and the second half against it.
 * The sums for one board are cached as a row, so judging a move takes four rows and no features.
 */
export class Evaluation {
  private readonly rows = new Float32Array(CACHE_LENGTH);
  private readonly rowOfKey = new Int32Array(KEY_COUNT);
  private rowsEnd = FIRST_CACHED_ROW;
  private readonly features: number[] = [];
  /** The sums for all boards but the one in focus. */
  private readonly otherBoards = new Float64Array(UNITS);

  /** Takes `UNITS` weights for each feature. */
  constructor(private readonly weights: Float32Array) {
    this.rows.set(weights.subarray(FREE_CHOICE * UNITS, (FREE_CHOICE + 1) * UNITS), FREE_CHOICE_ROW);
  }

  /** Prepares to judge the positions that follow a move in this board. */
  focus(position: Bitboards, board: number): void {
    if (this.rowsEnd > CACHE_LENGTH - CACHE_RESERVE) {
      this.rowOfKey.fill(0);
      this.rowsEnd = FIRST_CACHED_ROW;
    }
    const { rows, otherBoards } = this;
    const side = position.side ^ 1;
    // Four rows to a pass keep the running sum in a register.
    for (let first = 1; first < 9; first += 4) {
      const a = this.boardRow(position, (board + first) % 9, side, 0);
      const b = this.boardRow(position, (board + first + 1) % 9, side, 0);
      const c = this.boardRow(position, (board + first + 2) % 9, side, 0);
      const d = this.boardRow(position, (board + first + 3) % 9, side, 0);
      for (let unit = 0; unit < UNITS; unit++) {
        const sum = rows[(a + unit) | 0] + rows[(b + unit) | 0] + rows[(c + unit) | 0] + rows[(d + unit) | 0];
        otherBoards[unit] = first === 1 ? sum : otherBoards[unit] + sum;
      }
    }
  }

  /** The score for the side to move, after a move in the board in focus. */
  judge(position: Bitboards, board: number): number {
    const { rows, otherBoards } = this;
    const { side, forcedBoard } = position;
    const played = this.boardRow(position, board, side, 0);
    const forced =
      forcedBoard === ANY_BOARD ? FREE_CHOICE_ROW : this.boardRow(position, forcedBoard, side, FORCED_KEYS);
    const large = this.largeRow(position, side);
    let output = 0;
    for (let unit = 0; unit < HALF; unit++) {
      const twin = unit + HALF;
      const pro = otherBoards[unit] + rows[(played + unit) | 0] + rows[(forced + unit) | 0] + rows[(large + unit) | 0];
      const con = otherBoards[twin] + rows[(played + twin) | 0] + rows[(forced + twin) | 0] + rows[(large + twin) | 0];
      // Twice the square of a positive sum, and 0 for a negative one, with no branch.
      output += pro * (pro + Math.abs(pro)) - con * (con + Math.abs(con));
    }
    return toGuess(output * (SCORE_PER_OUTPUT / 2));
  }

  private boardRow({ marks, closed }: Bitboards, board: number, side: number, firstKey: number): number {
    if ((closed >> board) & 1) return ZERO_ROW;
    const mine = marks[2 * board + side];
    const theirs = marks[2 * board + (side ^ 1)];
    const key = firstKey + board * PATTERNS + TERNARY[mine] + 2 * TERNARY[theirs];
    return this.rowOfKey[key] || this.cacheBoard(key, board, mine, theirs);
  }

  private largeRow({ won, closed }: Bitboards, side: number): number {
    const key = LARGE_KEYS + ((closed ^ won[side]) << 9) + (closed ^ won[side ^ 1]);
    if (this.rowOfKey[key]) return this.rowOfKey[key];
    describeLargeBoard(this.features, won[side], won[side ^ 1], closed);
    return this.cacheFeatures(key);
  }

  private cacheBoard(key: number, board: number, mine: number, theirs: number): number {
    (key < FORCED_KEYS ? describeBoard : describeForcedBoard)(this.features, board, mine, theirs);
    return this.cacheFeatures(key);
  }

  /** Empties the list of features into a new row. */
  private cacheFeatures(key: number): number {
    const { rows, weights, features, rowsEnd: row } = this;
    this.rowsEnd += UNITS;
    rows.fill(0, row, row + UNITS);
    while (features.length > 0) {
      const first = features.pop()! * UNITS;
      for (let unit = 0; unit < UNITS; unit++) rows[row + unit] += weights[first + unit];
    }
    return (this.rowOfKey[key] = row);
  }
}

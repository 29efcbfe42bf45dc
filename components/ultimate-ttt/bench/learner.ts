import type { Random } from '../../../src/game/random.ts';
import { ANY_BOARD, type Bitboards } from '../solver/bitboards.ts';
import { LOGIT_PER_OUTPUT, UNITS } from '../solver/evaluation.ts';
import * as features from '../solver/features.ts';
import { placesIn, tabulate } from '../solver/masks.ts';

/** The largest weight that has a printable character. */
const WEIGHT_LIMIT = 43;
const BATCH_SIZE = 512;
const WEIGHT_DECAY = 0.0015;
const WEIGHT_COUNT = features.FEATURE_COUNT * UNITS;

/** The eight ways to turn and mirror a grid: where each place goes, and each mask. */
const SYMMETRIES = Array.from({ length: 8 }, (_, way) => {
  const places = placesIn(511).map((place) => {
    const [row, col] = [Math.floor(place / 3), place % 3];
    const [down, across] = [way & 1 ? 2 - row : row, way & 2 ? 2 - col : col];
    return way & 4 ? across * 3 + down : down * 3 + across;
  });
  return { places, masks: tabulate((mask) => placesIn(mask).reduce((sum, place) => sum | (1 << places[place]), 0)) };
});

/** A sample is 18 masks of marks and 2 of won boards, mine before theirs, then the closed boards and the forced one. */
export const SAMPLE_LENGTH = 22;

export function toSample({ marks, won, closed, forcedBoard, side }: Bitboards): number[] {
  return [...Array.from(marks, (_, index) => marks[index ^ side]), won[side], won[side ^ 1], closed, forcedBoard];
}

export function featuresOf(samples: ArrayLike<number>, start: number, symmetry: number): number[] {
  const { places, masks } = SYMMETRIES[symmetry];
  const list: number[] = [];
  const closed = samples[start + 20];
  const forcedBoard = samples[start + 21];
  for (let board = 0; board < 9; board++) {
    if ((closed >> board) & 1) continue;
    const mine = masks[samples[start + 2 * board]];
    const theirs = masks[samples[start + 2 * board + 1]];
    features.describeBoard(list, places[board], mine, theirs);
    if (board === forcedBoard) features.describeForcedBoard(list, places[board], mine, theirs);
  }
  if (forcedBoard === ANY_BOARD) list.push(features.FREE_CHOICE);
  features.describeLargeBoard(list, masks[samples[start + 18]], masks[samples[start + 19]], masks[closed]);
  return list;
}

const signOf = (unit: number) => (unit < UNITS / 2 ? 1 : -1);

/** Fits the evaluation's weights to expected shares of the points, by Adam on the cross-entropy. */
export class Learner {
  /** The weights in use: the exact ones, or those rounded as they will be stored. */
  readonly weights: Float32Array;
  rate = 0;
  isRounding = false;

  private readonly exact: Float64Array;
  private readonly gradient = new Float32Array(WEIGHT_COUNT);
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private readonly sums = new Float64Array(UNITS);
  private readonly counts = new Int32Array(features.FEATURE_COUNT);
  private readonly present = new Int32Array(features.FEATURE_COUNT + 1);
  private readonly amounts = new Float64Array(features.FEATURE_COUNT + 1);
  private seen = 0;

  constructor(random: Random) {
    this.exact = Float64Array.from({ length: WEIGHT_COUNT }, () => 4 * (random.fraction() - 0.48));
    this.weights = Float32Array.from(this.exact);
  }

  /** Learns from one position, and gives the squared error that it had. */
  learn(list: number[], target: number): number {
    const { sums } = this;
    const length = this.tally(list);
    for (let unit = 0; unit < UNITS; unit += 8) this.sumEightUnits(unit, length);
    let output = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = Math.max(0, sums[unit]);
      output += signOf(unit) * sum * sum;
    }
    const error = 1 / (1 + Math.exp(-output * LOGIT_PER_OUTPUT)) - target;

    const active = [];
    for (let unit = 0; unit < UNITS; unit++) if (sums[unit] > 0) active.push(unit);
    for (let index = 0; index < active.length; index += 2) {
      // An odd unit out is paired with itself, and each of the two takes half.
      const partner = active[Math.min(index + 1, active.length - 1)];
      this.blameTwoUnits(active[index], partner, partner === active[index] ? error / 2 : error, length);
    }
    if (++this.seen % BATCH_SIZE === 0) this.descend();
    return error * error;
  }

  /** Eight sums to a pass stay in registers. */
  private sumEightUnits(unit: number, length: number): void {
    const { weights, sums, present, amounts } = this;
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let index = 0; index < length; index++) {
      const first = present[index] | unit;
      const amount = amounts[index];
      a += amount * weights[first];
      b += amount * weights[first | 1];
      c += amount * weights[first | 2];
      d += amount * weights[first | 3];
      e += amount * weights[first | 4];
      f += amount * weights[first | 5];
      g += amount * weights[first | 6];
      h += amount * weights[first | 7];
    }
    sums.set([a, b, c, d, e, f, g, h], unit);
  }

  private blameTwoUnits(unit: number, partner: number, error: number, length: number): void {
    const { gradient, sums, present, amounts } = this;
    const slope = signOf(unit) * error * sums[unit];
    const partnerSlope = signOf(partner) * error * sums[partner];
    for (let index = 0; index < length; index++) {
      const first = present[index];
      const amount = amounts[index];
      gradient[first | unit] += slope * amount;
      gradient[first | partner] += partnerSlope * amount;
    }
  }

  /** Merges repeated features into `present` and `amounts`, and gives their length. */
  private tally(list: number[]): number {
    const { counts, present, amounts } = this;
    let length = 0;
    for (const feature of list) {
      present[length] = feature;
      length += Number(counts[feature]++ === 0);
    }
    for (let index = 0; index < length; index++) {
      amounts[index] = counts[present[index]];
      counts[present[index]] = 0;
      present[index] *= UNITS;
    }
    return length;
  }

  private descend(): void {
    const { exact, weights, gradient, momentum, variance, rate } = this;
    const warmth = 1 - 0.995 ** (this.seen / BATCH_SIZE);
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      momentum[index] += 0.1 * (gradient[index] - momentum[index]);
      variance[index] += 0.005 * (gradient[index] * gradient[index] - variance[index]);
      const step = momentum[index] / (Math.sqrt(variance[index] / warmth) + 1e-3) + WEIGHT_DECAY * exact[index];
      exact[index] = Math.max(-WEIGHT_LIMIT, Math.min(WEIGHT_LIMIT, exact[index] - rate * step));
      weights[index] = this.isRounding ? Math.round(exact[index]) : exact[index];
    }
    gradient.fill(0);
  }
}

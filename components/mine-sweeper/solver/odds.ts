import type { Puzzle } from './puzzle.ts';
import { sweep, type Layer } from './sweep.ts';
import type { Task } from './task.ts';

/** The chance of a mine in each cell, with every solution equally likely. */
export interface Odds {
  readonly groups: { cells: number[]; risk: number }[];
  /** The cells that no clue touches. */
  readonly restCount: number;
  readonly restRisk: number;
  /** The work that it took, for keeping within a budget. */
  readonly cost: number;
  /** The logarithm of the number of solutions. */
  logCount(): number;
}

const MAX_COST = 4_000_000;
const MAX_COST_AT_ONCE = 100_000;
/** No weight is let below this, so that a product of two is 0 only for what is impossible. */
const TINY = 1e-140;
const START: Layer = { cells: [], ways: [], states: 1, fewest: 0, most: 0 };

const spanOf = ({ fewest, most }: Layer) => most - fewest + 1;
const zeros = (length: number) => new Array<number>(length).fill(0);

function choose(cells: number, mines: number): number {
  return mines > 0 ? (choose(cells - 1, mines - 1) * cells) / mines : 1;
}

function logChoose(cells: number, mines: number): number {
  let sum = 0;
  for (let mine = 0; mine < mines; mine++) sum += Math.log((cells - mine) / (mine + 1));
  return sum;
}

/** Scales the largest weight to 1, and gives the logarithm of what it was. */
function rescale(weights: number[]): number {
  let largest = 0;
  for (const weight of weights) if (weight > largest) largest = weight;
  for (let at = 0; at < weights.length; at++) if (weights[at]) weights[at] = Math.max(weights[at] / largest, TINY);
  return Math.log(largest);
}

/**
 * Weighs the paths of the sweep from both ends, with a weight for each state and each number of mines laid.
 * Gives `undefined` if the puzzle has no solution or is too large.
 */
export function* oddsOf({ clues, cellCount, mines }: Puzzle): Task<Odds | undefined> {
  const swept = yield* sweep(clues);
  if (!swept) return undefined;
  const layers = [START, ...swept];
  const last = layers.at(-1)!;
  const restCount = swept.reduce((count, { cells }) => count - cells.length, cellCount);
  const fewest = Math.max(last.fewest, mines - restCount);
  const most = Math.min(last.most, mines);
  const cost = swept.reduce((sum, layer) => sum + (layer.ways.length / 3) * spanOf(layer), 0);
  if (fewest > most || cost > MAX_COST) return undefined;

  // Each mine is weighted by its usual odds, and the rest undo that. It keeps the likely counts far from underflow.
  const tilt = Math.min(Math.max(mines / (cellCount - mines + 1), 0.01), 100);
  const tilts = [1];
  while (tilts.length <= 8) tilts.push(tilts.at(-1)! * tilt);

  /** Calls `visit` for each way through a layer, with where its weights lie on both sides, and how many they are. */
  function cross(
    index: number,
    visit: (from: number, to: number, count: number, factor: number, laid: number) => void,
  ) {
    const { cells, ways, fewest } = layers[index];
    const spanBefore = spanOf(layers[index - 1]);
    const span = spanOf(layers[index]);
    for (let way = 0; way < ways.length; way += 3) {
      const laid = ways[way + 2];
      const shift = layers[index - 1].fewest + laid - fewest;
      const skip = Math.max(0, -shift);
      const count = Math.min(spanBefore, span - shift) - skip;
      const factor = choose(cells.length, laid) * tilts[laid];
      visit(ways[way] * spanBefore + skip, ways[way + 1] * span + shift + skip, count, factor, laid);
    }
  }

  const forward = [[1]];
  let logScale = 0;
  for (let index = 1; index < layers.length; index++) {
    const before = forward[index - 1];
    const after = (forward[index] = zeros(layers[index].states * spanOf(layers[index])));
    cross(index, (from, to, count, factor) => {
      for (let at = 0; at < count; at++) after[to + at] += before[from + at] * factor;
    });
    logScale += rescale(after);
    if (cost > MAX_COST_AT_ONCE) yield;
  }

  // The ways to lay the other mines in the rest, relative to those for `fewest`.
  const logWays = [0];
  for (let left = mines - fewest; left > mines - most; left--) {
    logWays.push(logWays.at(-1)! + Math.log(left / (restCount - left + 1) / tilt));
  }
  const logPeak = Math.max(...logWays);
  let after = zeros(spanOf(last));
  let total = 0;
  let restMines = 0;
  logWays.forEach((log, extra) => {
    const at = fewest + extra - last.fewest;
    const weight = forward.at(-1)![at] * (after[at] = Math.max(Math.exp(log - logPeak), TINY));
    total += weight;
    restMines += weight * (mines - fewest - extra);
  });
  if (total === 0) return undefined;

  const groups = [];
  for (let index = layers.length - 1; index > 0; index--) {
    const { cells } = layers[index];
    const reached = forward[index - 1];
    const before = zeros(reached.length);
    let mined = 0;
    let clear = 0;
    cross(index, (from, to, count, factor, laid) => {
      let weight = 0;
      for (let at = 0; at < count; at++) {
        before[from + at] += after[to + at] * factor;
        weight += reached[from + at] * after[to + at];
      }
      mined += weight * factor * laid;
      clear += weight * factor * (cells.length - laid);
    });
    groups.push({ cells, risk: mined / (mined + clear) });
    rescale((after = before));
    if (cost > MAX_COST_AT_ONCE) yield;
  }

  logScale += Math.log(total) + logPeak - fewest * Math.log(tilt);
  return {
    groups,
    restCount,
    restRisk: restCount ? Math.min(1, restMines / total / restCount) : 1,
    cost,
    logCount: () => logScale + logChoose(restCount, mines - fewest),
  };
}

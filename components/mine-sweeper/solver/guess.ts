import type { BoardSize } from '../../../src/game/rules.ts';
import type { Deduction } from './deduce.ts';
import { searchEndgame } from './endgame.ts';
import { oddsOf, type Odds } from './odds.ts';
import { neighboursOf, sortedBy, withFacts, type Facts, type Puzzle } from './puzzle.ts';
import type { Task } from './task.ts';

const MAX_ENDGAME_SOLUTIONS = 1000;
const MAX_ENDGAME_CELLS = 64;
const MAX_CANDIDATES = 40;
/** Cells that no clue touches are all as safe, so only the most promising are tried. */
const MAX_REST_CANDIDATES = 8;
const LOOK_AHEAD_BUDGET = 8_000_000;
const MAX_LOOK_AHEAD_MINES = 20_000;
/** What a move that needs no guess after it is worth, beyond its safety. */
const PROGRESS_BONUS = 0.1;
/** Differences below this are rounding. */
const EPSILON = 1e-9;

/** A second good guess to fall back on counts for a little. */
function worthOf({ groups, restCount, restRisk }: Odds): number {
  let lowest = restRisk;
  let second = restCount > 1 ? restRisk : 1;
  for (const { cells, risk } of groups) {
    second = Math.min(second, cells.length > 1 ? risk : Math.max(lowest, risk));
    lowest = Math.min(lowest, risk);
  }
  return lowest === 0 ? 1 + PROGRESS_BONUS : 1 - (4 * lowest + second) / 5;
}

/** Two cells with one mine that nothing can ever tell apart. The guess must come, and may tell something now. */
function findCoinToss({ clues }: Puzzle, around: (cell: number) => number[]): number | undefined {
  const seesBoth = (one: number, other: number) =>
    around(one).every((near) => near === other || around(other).includes(near)) &&
    clues.every(({ cells }) => !cells.includes(one) || cells.includes(other));
  const isToss = ([one, other]: number[]) => seesBoth(one, other) && seesBoth(other, one);
  return clues.find(({ cells, mines }) => cells.length === 2 && mines === 1 && isToss(cells))?.cells[0];
}

/**
 * The best of the `closed` cells to open when none is safe. Among equals, the earliest is taken.
 * A cell that `isCut` has unseen neighbours, so it only looks like an edge or a corner.
 */
export function* chooseGuess(
  size: BoardSize,
  closed: number[],
  deduction: Deduction,
  isExact: boolean,
  isCut: (cell: number) => boolean,
): Task<number | undefined> {
  const { facts, odds, riskOf } = deduction;
  const inDoubt = new Set(closed.filter((cell) => riskOf(cell) < 1 - EPSILON));
  const around = (cell: number) => neighboursOf(size, cell).filter((near) => inDoubt.has(near));
  const touched = new Set(odds.groups.flatMap(({ cells }) => cells));
  const riskRank = (cell: number) => Math.round(riskOf(cell) / EPSILON);
  yield;

  // A cell with few neighbours, and few that are new, is the likeliest to settle something.
  const newsRank = (cell: number) => around(cell).reduce((sum, near) => sum + (touched.has(near) ? 1 : 3), 0);
  const rest = sortedBy(
    [...inDoubt].filter((cell) => !touched.has(cell) && !isCut(cell)),
    newsRank,
  );
  yield;
  const frontier = [...inDoubt].filter((cell) => touched.has(cell));
  const candidates = sortedBy([...frontier, ...rest.slice(0, MAX_REST_CANDIDATES)], riskRank);
  let best = candidates[0] ?? closed.find((cell) => !isCut(cell));
  if (!isExact) return best;

  const mines: Facts = new Map();
  for (const cell of closed) if (!inDoubt.has(cell) && !facts.has(cell)) mines.set(cell, 1);
  const puzzle = withFacts(deduction.puzzle, mines);
  if (puzzle.mines > MAX_LOOK_AHEAD_MINES) return best;
  const logCount = odds.logCount();
  if (inDoubt.size <= MAX_ENDGAME_CELLS && logCount < Math.log(MAX_ENDGAME_SOLUTIONS + 0.5)) {
    const cell = yield* searchEndgame(puzzle, [...frontier, ...rest], around);
    if (cell !== undefined) return cell;
  }
  const toss = findCoinToss(puzzle, around);
  if (toss !== undefined) return toss;

  let bestScore = 0;
  let budget = LOOK_AHEAD_BUDGET;
  for (const cell of candidates.slice(0, MAX_CANDIDATES)) {
    const cells = around(cell);
    const opened = withFacts(puzzle, new Map([[cell, 0]]));
    let chanceLeft = 1 - riskOf(cell);
    let score = 0;
    let outcomes = 0;
    const mayBeBest = () => score + chanceLeft * (1 + PROGRESS_BONUS) > bestScore + EPSILON;
    if (budget < 0 || !mayBeBest()) break;
    for (let shown = 0; shown <= cells.length && chanceLeft > EPSILON && mayBeBest(); shown++) {
      yield;
      const next = yield* oddsOf({ ...opened, clues: [...opened.clues, { at: cell, cells, mines: shown }] });
      budget -= (next ?? odds).cost;
      if (!next) continue;
      const chance = Math.exp(next.logCount() - logCount);
      chanceLeft -= chance;
      score += chance * worthOf(next);
      outcomes++;
    }
    // A cell that can show only one number is a risk for nothing.
    if (outcomes > 1 && score > bestScore + EPSILON) [best, bestScore] = [cell, score];
  }
  return best;
}

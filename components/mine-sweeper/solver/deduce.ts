import type { BoardSize } from '../../../src/game/rules.ts';
import { oddsOf, type Odds } from './odds.ts';
import { sortedBy, squaredDistance, withFacts, type Clue, type Facts, type Puzzle } from './puzzle.ts';
import type { Task } from './task.ts';

export interface Deduction {
  /** The cells that single clues settle, one after another. */
  readonly facts: Facts;
  /** What is left of the puzzle after those, and its odds. */
  readonly puzzle: Puzzle;
  readonly odds: Odds;
  /** Whether clues had to be left out. */
  readonly isPartial: boolean;
  riskOf(cell: number): number;
}

const MAX_CLUES = 4000;
/** A mine count so loose that it proves nothing. */
const ANY_COUNT = { cellCount: 2e6, mines: 1e6 };
/** How many clues may be gone through, in all, to shorten a proof. */
const PROOF_BUDGET = 30_000;

const nearestFirst = (size: BoardSize, clues: Clue[], cell: number) =>
  sortedBy(clues, ({ at }) => squaredDistance(size, at, cell));

/** If the puzzle is too large, the clues farthest from `focus` are left out. */
export function* deduce(size: BoardSize, puzzle: Puzzle, focus: number): Task<Deduction> {
  const facts: Facts = new Map();
  for (;;) {
    const found: Facts = new Map();
    for (const { cells, mines } of puzzle.clues) {
      if (mines === 0 || mines === cells.length) for (const cell of cells) found.set(cell, Math.sign(mines));
    }
    if (found.size === 0) break;
    found.forEach((fact, cell) => facts.set(cell, fact));
    yield;
    puzzle = withFacts(puzzle, found);
    yield;
  }

  const clueCount = puzzle.clues.length;
  let odds;
  while (!(odds = puzzle.clues.length <= MAX_CLUES && (yield* oddsOf(puzzle)))) {
    yield;
    const kept = Math.floor(puzzle.clues.length * 0.7);
    puzzle = { ...puzzle, clues: nearestFirst(size, puzzle.clues, focus).slice(0, kept) };
  }
  yield;

  const { groups, restRisk } = odds;
  const risks = new Map<number, number>();
  for (const { cells, risk } of groups) for (const cell of cells) risks.set(cell, risk);
  const riskOf = (cell: number) => facts.get(cell) ?? risks.get(cell) ?? restRisk;
  return { facts, puzzle, odds, isPartial: puzzle.clues.length < clueCount, riskOf };
}

/** A few clues that show a cell to be safe, or none if that takes the mine count. */
export function* prove(size: BoardSize, clues: Clue[], cell: number): Task<Clue[]> {
  function* suffice(some: Clue[]): Task<boolean> {
    return (yield* deduce(size, { ...ANY_COUNT, clues: some }, cell)).riskOf(cell) === 0;
  }

  const nearest = nearestFirst(size, clues, cell);
  let proof: Clue[] = [];
  while (!(yield* suffice(proof))) {
    if (proof.length === nearest.length) return [];
    proof = nearest.slice(0, 2 * proof.length + 4);
  }

  // Drops runs of clues that are not needed, far ones first, down to single clues.
  let budget = PROOF_BUDGET;
  for (let run = proof.length; run > 1;) {
    run = Math.ceil(run / 2);
    for (let end = proof.length; end > 0 && budget > 0; end -= run) {
      const shorter = proof.filter((_, index) => index < end - run || index >= end);
      budget -= shorter.length;
      if (yield* suffice(shorter)) proof = shorter;
    }
  }
  return proof;
}

import { sortedBy, type Puzzle } from './puzzle.ts';
import type { Task } from './task.ts';

/** For each cell in doubt, `MINE` or how many mines are among its neighbours in doubt. */
type Solution = { id: number; shows: number[] };

const MINE = 9;
const LISTING_BUDGET = 100_000;
const SEARCH_BUDGET = 3_000_000;

function listSolutions(puzzle: Puzzle, cells: number[], around: (cell: number) => number[]): Solution[] | undefined {
  const tallies = [...puzzle.clues, { cells, mines: puzzle.mines }].map(({ cells, mines }) => ({
    cells,
    /** How many more safe cells and mines it has room for. */
    room: [cells.length - mines, mines],
  }));
  const talliesAt = cells.map((cell) => tallies.filter((tally) => tally.cells.includes(cell)));
  const neighbours = cells.map((cell) => around(cell).map((near) => cells.indexOf(near)));
  const solutions: Solution[] = [];
  const laid: number[] = [];
  let budget = LISTING_BUDGET;

  function fill(at: number): void {
    if (--budget < 0) return;
    if (at === cells.length) {
      const shows = laid.map((mine, cell) =>
        mine ? MINE : neighbours[cell].reduce((sum, near) => sum + laid[near], 0),
      );
      solutions.push({ id: solutions.length, shows });
      return;
    }
    for (let mine = 0; mine < 2; mine++) {
      if (talliesAt[at].some(({ room }) => room[mine] === 0)) continue;
      laid[at] = mine;
      for (const { room } of talliesAt[at]) room[mine]--;
      fill(at + 1);
      for (const { room } of talliesAt[at]) room[mine]++;
    }
  }
  fill(0);
  return budget < 0 ? undefined : solutions;
}

/**
 * The guess that wins in the most solutions, with best play after it. `cells` are all the cells in doubt.
 * Gives `undefined` if the search is too long, or if no cell would tell anything.
 */
export function* searchEndgame(
  puzzle: Puzzle,
  cells: number[],
  around: (cell: number) => number[],
): Task<number | undefined> {
  const known = new Map<string, number>();
  let budget = SEARCH_BUDGET;

  function* bestPlay(solutions: Solution[]): Task<{ wins: number; cell?: number }> {
    budget -= solutions.length * cells.length;
    if (known.size % 64 === 0) yield;
    let moves = [];
    for (let at = 0; at < cells.length; at++) {
      let survivals = 0;
      let numbersSeen = 0;
      for (const { shows } of solutions) {
        if (shows[at] === MINE) continue;
        survivals++;
        numbersSeen |= 1 << shows[at];
      }
      // A cell that can show only one number tells nothing, and one that tells something for free cannot be bettered.
      if ((numbersSeen & (numbersSeen - 1)) === 0) continue;
      if (survivals === solutions.length) moves = [];
      moves.push({ at, survivals });
      if (survivals === solutions.length) break;
    }

    let best: { wins: number; cell?: number } = { wins: 1 };
    for (const { at, survivals } of sortedBy(moves, (move) => -move.survivals)) {
      if (survivals <= best.wins || budget < 0) break;
      budget -= solutions.length;
      const byNumber: Solution[][] = [];
      for (const solution of solutions) (byNumber[solution.shows[at]] ??= []).push(solution);
      let wins = survivals;
      for (let number = 0; number < MINE && wins > best.wins; number++) {
        const left = byNumber[number];
        if (!left || left.length === 1) continue;
        const key = String.fromCharCode(...left.map(({ id }) => id));
        if (!known.has(key)) known.set(key, (yield* bestPlay(left)).wins);
        wins -= left.length - known.get(key)!;
      }
      if (wins > best.wins) best = { wins, cell: cells[at] };
    }
    return best;
  }

  const solutions = listSolutions(puzzle, cells, around);
  const cell = solutions && (yield* bestPlay(solutions)).cell;
  return budget < 0 ? undefined : cell;
}

import type { BoardSize } from '../../../src/game/rules.ts';

// The solver numbers the cells that it looks at row by row, from 0.

/** Exactly `mines` of `cells` are mines. */
export interface Clue {
  /** The open cell that says so. */
  readonly at: number;
  readonly cells: number[];
  readonly mines: number;
}

/** What is known of the cells in doubt. Leaving out a clue makes a puzzle vaguer, but never false. */
export interface Puzzle {
  readonly clues: Clue[];
  /** How many cells are in doubt, those that no clue touches included, and how many of them are mines. */
  readonly cellCount: number;
  readonly mines: number;
}

/** 1 for a mine, 0 for a safe cell. */
export type Facts = Map<number, number>;

export function withFacts({ clues, cellCount, mines }: Puzzle, facts: Facts): Puzzle {
  const minesAmong = (cells: number[]) => cells.reduce((sum, cell) => sum + (facts.get(cell) ?? 0), 0);
  const narrow = (clue: Clue): Clue =>
    clue.cells.some((cell) => facts.has(cell))
      ? {
          at: clue.at,
          cells: clue.cells.filter((cell) => !facts.has(cell)),
          mines: clue.mines - minesAmong(clue.cells),
        }
      : clue;
  return {
    clues: clues.map(narrow).filter((clue) => clue.cells.length > 0),
    cellCount: cellCount - facts.size,
    mines: mines - minesAmong([...facts.keys()]),
  };
}

export function neighboursOf({ rows, cols }: BoardSize, cell: number): number[] {
  const col = cell % cols;
  const neighbours = [];
  for (let middle = cell - cols; middle <= cell + cols; middle += cols) {
    if (middle < 0 || middle >= rows * cols) continue;
    if (col > 0) neighbours.push(middle - 1);
    if (middle !== cell) neighbours.push(middle);
    if (col < cols - 1) neighbours.push(middle + 1);
  }
  return neighbours;
}

export function squaredDistance({ cols }: BoardSize, one: number, other: number): number {
  return (Math.floor(one / cols) - Math.floor(other / cols)) ** 2 + ((one % cols) - (other % cols)) ** 2;
}

/** Lowest rank first. Equals keep their order. */
export function sortedBy<Item>(items: Item[], rankOf: (item: Item) => number): Item[] {
  const ranked = items.map((item) => ({ item, rank: rankOf(item) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

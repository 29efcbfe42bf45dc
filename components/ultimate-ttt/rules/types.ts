import type { Cell } from '../../../src/game/rules.ts';

export type Mode = 'ultimate' | 'classic';
export type Mark = 'x' | 'o';

export interface Deal {
  readonly mode: Mode;
}

export interface Move extends Cell {
  /** Only the log has this. */
  readonly byCpu?: boolean;
}

/** Three places in a 3×3 grid, from one end to the other. */
export type Line = readonly Cell[];

export type Effect =
  | { kind: 'placed'; cell: Cell; mark: Mark }
  /** A small board was won or filled. Ultimate only. */
  | { kind: 'closed'; board: Cell; winner: Mark | null };

import type { BoardSize, Cell } from '../../../src/game/rules.ts';

export interface Board extends BoardSize {
  readonly mines: number;
}

export interface Deal extends Board {
  /** What the first open is kept clear of mines: its neighbours too, or that cell only. */
  readonly firstClick: 'opening' | 'safe';
  /** Settled by the first open, and kept when that is undone, so that the mines stay where they were. */
  readonly firstOpen?: Cell;
  /** Exactly these mines, packed as text. Such a board ignores the seed and protects no click. */
  readonly layout?: string;
  /** Logic alone can finish it. The first open gets an opening, and settles the `layout`. */
  readonly noGuess?: true;
}

export interface Move extends Cell {
  readonly action: 'open' | 'mark' | 'chord';
  /** A mark takes a flag straight to no mark. Only the log has this. */
  readonly skipQuestion?: boolean;
}

/** A rectangle of cells. */
export interface Region extends BoardSize {
  readonly top: number;
  readonly left: number;
}

export type Effect =
  /** `count` more cells are open. A long flood gives many of these. */
  | { readonly kind: 'opened'; readonly from: Cell; readonly count: number }
  | { readonly kind: 'marked'; readonly cell: Cell }
  | { readonly kind: 'exploded'; readonly cell: Cell };

/** What a cell shows. An open cell shows the number of mines around it, from 0 to 8. */
export const Face = { hidden: 9, flag: 10, question: 11, mine: 12, fatalMine: 13, wrongFlag: 14 } as const;

export type CellState = number | 'hidden' | 'flag' | 'question' | 'mine';

import type { Outcome } from '../../../src/game/rules.ts';
import type { ChunkGrid } from './chunk-grid.ts';
import type { Cover } from './cover.ts';
import type { Minefield } from './minefield.ts';

/** All that decides how a board looks. */
export interface Scene {
  readonly grid: ChunkGrid;
  readonly cover: Cover;
  /** Missing until the first open, before which there is nothing under the cells. */
  readonly field: Minefield | undefined;
  readonly outcome: Outcome;
}

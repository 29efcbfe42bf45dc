import { replaySave, type Replayed } from '../../../src/game/replay.ts';
import { mineRules } from './rules.ts';

export interface MineSweeperReplay extends Replayed {
  rows: number;
  cols: number;
  mines: number;
  /** Left out before the first open, and above a million cells. */
  bbbv?: number;
}

/**
 * Plays a saved game through, with no DOM, and tells how it stands: for checking a result on a server.
 * Throws an `Error` that names what is wrong with a bad save.
 */
export function replay(saveText: string): MineSweeperReplay {
  const [replayed, { size, deal }] = replaySave(mineRules, saveText);
  return { ...replayed, ...size, mines: deal.mines };
}

import { replaySave } from '../../../src/game/replay.ts';
import { mineRules, type MineTypes } from './rules.ts';

export type { CellState, Deal } from './types.ts';

/**
 * Plays a saved game through, with no DOM, and tells how it stands: for checking a result on a server.
 * Throws an `Error` that names what is wrong with a bad save.
 */
export function replay(saveText: string): ReturnType<typeof replaySave<MineTypes>> & { bbbv?: number } {
  return replaySave(mineRules, saveText);
}

import * as v from 'valibot';
import type { Result } from '../../src/storage/results.ts';
import { nameOf } from './narration.ts';
import { MARKS } from './options.ts';
import type { TttGame } from './rules/game.ts';
import type { TttKit } from './types.ts';

const detailsSchema = v.object({
  mode: v.string(),
  winner: v.nullable(v.picklist(MARKS)),
  names: v.object({ x: v.string(), o: v.string() }),
});

export type TttResult = Result<v.InferOutput<typeof detailsSchema>>;

export function resultOf(kit: TttKit, { deal, winner }: TttGame): object {
  return {
    mode: deal.mode,
    winner,
    opponent: kit.options.opponent,
    names: { x: nameOf(kit, 'x'), o: nameOf(kit, 'o') },
  };
}

/** Newest first. */
export const readResults = (kit: TttKit): TttResult[] => kit.store.results.all(detailsSchema);

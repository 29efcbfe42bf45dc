import * as v from 'valibot';
import type { Result } from '../../src/storage/results.ts';
import { isBuiltIn } from './decks/deck.ts';
import type { MemoryGame } from './rules/game.ts';
import type { Deal } from './rules/types.ts';
import type { MemoryKit } from './types.ts';

const detailsSchema = v.object({ deck: v.string(), pairs: v.number(), perfectMoves: v.number(), seed: v.string() });

export type MemoryResult = Result<v.InferOutput<typeof detailsSchema>>;

/** A game for two sets no record. */
export function resultOf(kit: MemoryKit, game: MemoryGame): object | undefined {
  const { deck, players } = game.deal;
  return players === 1 ? { deck, seed: kit.session.playthrough!.seed, ...game.figures() } : undefined;
}

/** Newest first. The built-in decks share their results, and a page's own deck has its own. */
export function readResults({ store }: MemoryKit, { deck }: Deal): MemoryResult[] {
  return store.results
    .all(detailsSchema)
    .filter((result) => (isBuiltIn(deck) ? isBuiltIn(result.deck) : result.deck === deck));
}

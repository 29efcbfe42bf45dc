import type { Card } from './types.ts';

/** The moves that this deal takes a player who forgets nothing, and who tries new cards in reading order. */
export function perfectMoves(cards: readonly Card[]): number {
  const known = new Set<number>();
  let moves = 0;
  for (let next = 0; next < cards.length; moves++) {
    const first = cards[next++].pair;
    if (known.has(first)) continue;
    const second = cards[next++].pair;
    if (second === first) continue;
    // The second card completes a known pair, which takes a move of its own to collect.
    if (known.has(second)) moves++;
    known.add(first).add(second);
  }
  return moves;
}

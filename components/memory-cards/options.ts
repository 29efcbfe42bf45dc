import { keyword, lateNumber, SWITCH, wholeNumber } from '../../src/element/setting-kinds.ts';
import type { CommonOptions, OptionRules } from '../../src/element/settings.ts';
import { DECK_NAMES, PICTURES, type DeckName } from './decks/deck.ts';
import { MAX_PAIRS, MIN_PAIRS } from './rules/types.ts';

const DEFAULT_PAIRS = 8;
const MAX_FLIP_DELAY = 600_000;

export interface MemoryOptions extends CommonOptions {
  deck: DeckName;
  pairs: number;
  players: 1 | 2;
  noShuffle: boolean;
  flipDelay: number;
  /** @internal The page's own deck. Its `id` is empty while it is on its way. */
  ownDeck: { id: string; size: number } | undefined;
}

export const optionRules: OptionRules<MemoryOptions> = {
  settings: {
    deck: { read: keyword(...DECK_NAMES), fallback: 'flowers', definesDeal: true },
    pairs: { read: lateNumber, fallback: undefined, definesDeal: true },
    players: { read: wholeNumber(1, 2), fallback: 1, definesDeal: true },
    noShuffle: { ...SWITCH, definesDeal: true },
    flipDelay: { read: wholeNumber(0, MAX_FLIP_DELAY), fallback: 1000 },
    ownDeck: { read: (given) => given, fallback: undefined, definesDeal: true, isInternal: true },
  },

  settle({ deck = 'flowers', ownDeck, pairs }) {
    const size = ownDeck ? ownDeck.size || MAX_PAIRS : PICTURES[deck].length;
    return {
      pairs: pairs === undefined ? Math.min(DEFAULT_PAIRS, size) : wholeNumber(MIN_PAIRS, size)(pairs, 'pairs'),
    };
  },
};

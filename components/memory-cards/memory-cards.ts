import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement, POSITION } from '../../src/element/game-element.ts';
import { numberAttribute as converter } from '../../src/element/setting-kinds.ts';
import type { Cell } from '../../src/game/rules.ts';
import type { CardSource } from './decks/read-deck.ts';
import { definition } from './definition.ts';
import styles from './memory-cards.scss?inline';
import type { MemoryCardsFigures } from './rules/index.ts';
import type { MemoryElementTypes } from './types.ts';

export type MemoryCardsCell = { state: 'down' } | { state: 'up' | 'matched'; pair: number };

export type { Status as GameStatus } from '../../src/element/session.ts';

export type { MemoryCardsFigures };
export type MemoryCardsMove = Cell;
export type MemoryCardsCard = CardSource;
export type MemoryCardsOptions = Readonly<MemoryElementTypes['options']>;
export type MemoryCardsEventMap = GameEventMap<MemoryCardsMove, MemoryCardsFigures>;

/**
 * A memory trainer, with three decks of its own or any that a page brings.
 *
 * @tag memory-cards
 */
export class MemoryCards extends GameElement<
  MemoryElementTypes,
  { move: MemoryCardsMove; figures: MemoryCardsFigures }
> {
  static override styles = [GameElement.styles, unsafeCSS(styles)];

  /** `flowers` (the default), `cats` or `cars`. */
  @property() deck?: 'flowers' | 'cats' | 'cars' | null;

  /** From 2 up to the deck's size. A larger deck is sampled by the seed. Unset: 8, or the whole of a smaller deck. */
  @property({ converter }) pairs?: number | null;

  /** 1 (the default) or 2. */
  @property({ converter }) players?: 1 | 2 | null;

  /** How long two cards that differ stay open: 0 to 600,000 ms. Unset: 1,000. */
  @property({ converter, attribute: 'flip-delay' }) flipDelay?: number | null;

  /** For debugging: cards 2k and 2k + 1 in reading order are a pair. */
  @property({ attribute: 'no-shuffle', type: Boolean }) noShuffle = false;

  /** The URL of a JSON deck. */
  @property({ attribute: 'deck-src' }) deckSrc?: string | null;

  /** The URL of a JSON array of other players' results. */
  @property({ attribute: 'results-src' }) resultsSrc?: string | null;

  /** A deck, as an array of `{image, text, alt, match}`. It wins over `deck-src` and children. */
  @property({ attribute: false }) cards?: readonly MemoryCardsCard[] | null;

  constructor() {
    super(definition);
  }

  /** `{state: 'down'}`, `{state: 'up' | 'matched', pair}`, or `null` for a gap in the last row. */
  cellAt(row: number, col: number): MemoryCardsCell | null {
    const position = this[POSITION];
    const place = position?.placeOf({ row, col });
    if (!position || place === undefined) return null;
    const state = position.stateAt(place);
    return state === 'down' ? { state } : { state, pair: position.cards[place].pair };
  }
}

import { cars } from '../art/cars/index.ts';
import { cats } from '../art/cats/index.ts';
import { flowers } from '../art/flowers/index.ts';
import type { Picture } from '../art/sketch.ts';

/** What a card shows: one of our pictures, or a page's image or text. */
export interface Face {
  readonly picture?: Picture;
  /** An absolute URL. */
  readonly image?: string;
  readonly text?: string;
  readonly alt?: string;
}

export type Pair = readonly [Face, Face];

export interface Deck {
  readonly id: string;
  readonly pairs: readonly Pair[];
}

export const PICTURES = { flowers, cats, cars };
export type DeckName = keyof typeof PICTURES;
export const DECK_NAMES = Object.keys(PICTURES) as DeckName[];

export const BUILT_IN_DECKS: Deck[] = DECK_NAMES.map((id) => ({
  id,
  pairs: PICTURES[id].map((picture) => ({ picture })).map((face) => [face, face]),
}));

export const isBuiltIn = (id: string): id is DeckName => Object.hasOwn(PICTURES, id);

import type { Values } from '../game/text.ts';

/** Gives the text for a key, in the element's language. */
export type Text<Key extends string> = (key: Key, values?: Values) => string;

import { problemsFrom } from '../game/problem.ts';

export const settingProblems = {
  badKeyword: '{name} is “{value}”, but must be one of: {allowed}.',
  badNumber: '{name} is “{value}”, but must be a whole number from {min} to {max}.',
};
const settingProblem = problemsFrom(settingProblems);

/** Reads a value that a page or a player gave for `name`, or throws a `Problem` that says what is allowed. */
export type Reader<Value> = (given: unknown, name: string) => Value;

/** One option of a game. Its key is the name of the element's property. */
export interface Setting<Value> {
  read: Reader<Value>;
  /** In force while neither the page nor the player has a say. */
  fallback: Value;
  /** It applies from the next game on, rather than at once. */
  definesDeal?: boolean;
  /** The element has no property for it. */
  isInternal?: boolean;
  /** The player's choices in a group all lapse when the page changes any one of its attributes. */
  group?: string;
}

const MAX_QUOTED = 40;

function quote(given: unknown): string {
  const text = String(given);
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

export function keyword<const Word extends string>(...words: Word[]): Reader<Word> {
  return (given, name) => {
    const word = words.find((each) => each === String(given).trim().toLowerCase());
    if (!word) throw settingProblem('badKeyword', { name, value: quote(given), allowed: words.join(', ') });
    return word;
  };
}

/** Reads `10000`, `10,000`, `10 000` and `1e4` alike. `10.000` could mean two things, so it is no number. */
export function toNumber(given: unknown): number {
  if (typeof given === 'number') return given;
  const text = String(given).normalize('NFKC').trim();
  if (/^\d{1,3}([ ,_']\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''));
  return /^[+-]?\d+(\.\d{1,2})?(e\+?\d+)?$/i.test(text) ? Number(text) : NaN;
}

export function wholeNumber(min: number, max: number): Reader<number> {
  return (given, name) => {
    const number = toNumber(given);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    throw settingProblem('badNumber', { name, value: quote(given), min, max });
  };
}

/** For a number whose range follows from other options, and is checked later. JSON cannot hold NaN, so text stays. */
export const lateNumber = (given: unknown) => (Number.isFinite(toNumber(given)) ? toNumber(given) : String(given));

/** For a numeric attribute: its property holds the number, or else the text, for the error to quote. */
export const numberAttribute = {
  fromAttribute: (text: string | null) => (text === null || Number.isNaN(toNumber(text)) ? text : toNumber(text)),
};

export const SWITCH: Setting<boolean> = { read: Boolean, fallback: false };

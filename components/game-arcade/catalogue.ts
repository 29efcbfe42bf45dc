import type { ReactiveElement } from 'lit';
import type { Cell } from '../../src/game/rules.ts';

export const TAGS = ['mine-sweeper', 'blast-board', 'ultimate-ttt', 'memory-cards'] as const;
export type Tag = (typeof TAGS)[number];

export const isTag = (name: unknown): name is Tag => TAGS.includes(name as Tag);

/** What a page may set on a game: attributes, where a switch is `''`, and tokens by their whole names. */
export type Setup = Record<string, string>;

const botResults = new URL('./bot-results.json?no-inline', import.meta.url).href;

export const USUAL: Partial<Record<Tag, Setup>> = { 'memory-cards': { 'results-src': botResults } };

/** Tic-tac-toe has no deal, and so no daily one. */
export const DAILY: Partial<Record<Tag, Setup>> = {
  'mine-sweeper': { level: 'intermediate' },
  'blast-board': {},
  'memory-cards': { pairs: '12', ...USUAL['memory-cards'] },
};

const cells = (places: string): Cell[] =>
  places.split(' ').map(([row, col]) => ({ row: Number(row), col: Number(col) }));

/** A game in progress, for the front page. */
export const SHOWCASES: Record<Tag, { setup: Setup; moves: object[] }> = {
  'mine-sweeper': {
    setup: { rows: '7', cols: '8', mines: '9', seed: 'front22' },
    moves: [{ action: 'open', row: 3, col: 3 }, ...cells('13 30 51 55').map((cell) => ({ action: 'mark', ...cell }))],
  },
  'blast-board': { setup: { rows: '5', cols: '6', 'super-size': '99', seed: 'front' }, moves: [] },
  'ultimate-ttt': { setup: {}, moves: cells('44 34 14 54 74 45 47 33 11 35 26 62 08 17 43 41 55 77') },
  'memory-cards': { setup: { deck: 'cats', pairs: '2', seed: 'front176' }, moves: cells('00 11') },
};

/** A game's attributes, each with whether it is a switch. */
export function attributesOf(tag: Tag): Map<string, boolean> {
  const { elementProperties } = customElements.get(tag) as unknown as typeof ReactiveElement;
  const declared = [...elementProperties].flatMap(([name, { attribute = true, type }]): [string, boolean][] =>
    attribute ? [[attribute === true ? String(name) : attribute, type === Boolean]] : [],
  );
  return new Map([...declared, ['lang', false]]);
}

/** Gives the game this setup, and takes away any other. */
export function applySetup(game: HTMLElement, setup: Setup): void {
  game.style.cssText = '';
  for (const name of attributesOf(game.localName as Tag).keys()) if (!(name in setup)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(setup)) {
    if (name.startsWith('--')) game.style.setProperty(name, value);
    else if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  }
}

export function createGame<Name extends Tag>(tag: Name, setup: Setup): HTMLElementTagNameMap[Name] {
  const game = document.createElement(tag);
  applySetup(game, setup);
  return game;
}

import { attributes } from 'virtual:reference';

/** What a page may set on a game: attributes, where a switch is `''`, and tokens by their whole names. */
export type Setup = Record<string, string>;

export const isToken = (name: string) => name.startsWith('--');

/** Gives the game this setup, and takes away any other. */
export function applySetup(game: HTMLElement, setup: Setup): void {
  game.style.cssText = '';
  for (const { name } of attributes[game.localName]) if (!(name in setup)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(setup)) {
    if (isToken(name)) game.style.setProperty(name, value);
    else if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  }
}

export function createGame<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, setup: Setup) {
  const game = document.createElement(tag);
  applySetup(game, setup);
  return game;
}

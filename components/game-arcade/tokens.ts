import defaults from '../../src/element/game-element.scss?inline';
import type { Setup } from './catalogue.ts';

/** The property whose values each token that is not a colour takes. */
const MEASURES: Record<string, string> = {
  '--game-font': 'font-family',
  '--game-radius': 'border-top-left-radius',
  '--game-space': 'row-gap',
  '--game-duration': 'transition-duration',
  '--game-easing': 'transition-timing-function',
};

export const TOKENS = [...new Set(defaults.match(/--game-[\w-]+/g))];

export const isColor = (token: string) => !(token in MEASURES);

/** A value that names a URL, or hides one behind another property, suits no token. */
export const suits = (token: string, value: string) =>
  TOKENS.includes(token) && !/(var|env|attr|if)\(|\\/i.test(value) && CSS.supports(MEASURES[token] ?? 'color', value);

const sheets = import.meta.glob<string>('../../themes/skins/*.scss', {
  query: '?inline',
  import: 'default',
  eager: true,
});

export const SKINS: Record<string, Setup> = Object.fromEntries(
  Object.entries(sheets).map(([path, css]) => [
    /([\w-]+)\.scss$/.exec(path)![1],
    Object.fromEntries(
      [...css.matchAll(/(--game-[\w-]+):\s*([^;}]+)/g)].map(([, token, value]) => [token, value.trim()]),
    ),
  ]),
);

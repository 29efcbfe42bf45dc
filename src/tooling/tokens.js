import { compileString } from 'sass';

const LISTING = `
  @use 'sass:list';
  @use 'sass:map';
  @use 'tokens';
  a { @include tokens.resolve; }
  b { @each $name, $values in map.merge(tokens.$colors, tokens.$measures) { #{$name}: list.nth($values, -1); } }
`;

/** The Sass list, as the manifest has it. Defaults are read from what the styles really declare. */
export function findTokens() {
  const { css } = compileString(LISTING, { loadPaths: ['themes'] });
  return [...css.matchAll(/var\(--game-([\w-]+), (.*)\);/g)].map(([, name, value]) => ({
    name: `--game-${name}`,
    description: new RegExp(` ${name}: "(.*)";`).exec(css)[1],
    default: value,
    ...(value.startsWith('light-dark(') && { syntax: '<color>' }),
  }));
}

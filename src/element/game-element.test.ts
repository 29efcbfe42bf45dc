import { expect } from '@open-wc/testing';
import { container } from '../testing/index.ts';
import styles from './game-element.scss?inline';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `number-${number}`);
/** Foregrounds, their backgrounds, and the least contrast that WCAG AA allows for such a use. */
const PAIRS = [
  [['text', 'text-muted'], ['surface', 'surface-raised', 'board'], 4.5],
  [['accent', 'success', 'danger'], ['surface', 'surface-raised'], 4.5],
  [['on-accent'], ['accent'], 4.5],
  [[...NUMBERS, 'mine'], ['cell-open'], 4.5],
  [['cell-open', 'mark'], ['cell'], 3],
  [['flag'], ['mark'], 3],
];

function luminanceOf(frame, token) {
  frame.style.color = `var(--_${token})`;
  const channels = getComputedStyle(frame).color.match(/\d+/g);
  const [red, green, blue] = channels.map((byte) =>
    byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const theme of ['light', 'dark']) {
  it(`the ${theme} tokens have enough contrast`, () => {
    const root = container().attachShadow({ mode: 'open' });
    root.innerHTML = `<style>${styles}</style><div class="frame" data-theme="${theme}"></div>`;
    for (const [foregrounds, backgrounds, least] of PAIRS) {
      for (const pair of foregrounds.flatMap((front) => backgrounds.map((back) => [front, back]))) {
        const levels = pair.map((token) => luminanceOf(root.lastChild, token) + 0.05);
        expect(Math.max(...levels) / Math.min(...levels), pair.join(' on ')).to.be.at.least(least);
      }
    }
  });
}

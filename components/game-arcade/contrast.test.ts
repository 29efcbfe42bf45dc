import { expect } from '@open-wc/testing';
import { tokens } from 'virtual:reference';
import { container, find, mount } from '../../src/testing/index.ts';
import '../mine-sweeper/index.ts';
import { contrastOf, findShortfalls } from './contrast.ts';
import { SKINS, suits } from './tokens.ts';

describe('contrast', () => {
  for (const theme of ['light', 'dark']) {
    it(`is enough in the ${theme} theme`, async () => {
      const frame = find(await mount('mine-sweeper', { theme }), '.frame');
      expect(findShortfalls(frame)).to.eql([]);
      expect(contrastOf(frame, 'cell', 'cell-open')).to.be.at.least(3);
      for (const back of ['board', 'well']) expect(contrastOf(frame, 'text-muted', back), back).to.be.at.least(4.5);
    });
  }

  for (const name of ['retro', 'neon', 'paper', 'high-contrast']) {
    it(`is enough in the ${name} skin, which sets every colour and nothing but tokens`, async () => {
      const parent = container();
      for (const [token, value] of Object.entries(SKINS[name])) {
        expect(suits(token, value), token).to.equal(true);
        parent.style.setProperty(token, value);
      }
      expect(tokens.map((token) => token.name).filter((token) => !SKINS[name][token])).to.eql([
        '--game-space',
        '--game-easing',
      ]);
      expect(findShortfalls(find(await mount('mine-sweeper', {}, parent), '.frame'))).to.eql([]);
    });
  }
});

import { expect } from '@open-wc/testing';
import * as v from 'valibot';
import { lessonOf, LEVELS } from './levels.ts';
import { blastRules } from './rules.ts';

describe('the campaign', () => {
  it('has thirty playable levels that fit a phone', () => {
    expect(LEVELS).to.have.length(30);
    LEVELS.forEach((deal, index) => {
      expect(v.parse(blastRules.deal, deal)).to.eql({ ...deal, level: index + 1 });
      expect(deal.cols).to.be.at.most(9);
      expect(deal.rows).to.be.at.most(10);
      expect(deal.stars[0]).to.be.above(deal.target).and.below(deal.stars[1]);
    });
  });

  it('teaches each thing on the first level that has it', () => {
    const firstUses = {
      lines: ({ superSize, rows, cols }) => superSize < rows * cols,
      collect: ({ collect }) => collect,
      bombBooster: ({ bombs }) => bombs > 0,
      crates: ({ shape }) => shape?.join('').includes('#'),
      teleport: ({ teleports }) => teleports > 0,
      shapes: ({ shape }) => shape?.join('').includes('.'),
    };
    for (const [lesson, uses] of Object.entries(firstUses)) expect(lessonOf(LEVELS.find(uses).level)).to.equal(lesson);
  });
});

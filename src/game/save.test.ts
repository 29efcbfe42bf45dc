import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { countingRules } from '../testing/counting-game.ts';
import { packIntegers, unpackIntegers } from './bytes.ts';
import { Problem } from './problem.ts';
import { readSave, writeSave } from './save.ts';

const saves = fc.record({
  deal: fc.record({ goal: fc.nat() }),
  moves: fc.array(fc.record({ add: fc.integer() })),
  seed: fc.string({ unit: 'grapheme' }),
  timeMs: fc.nat(),
  clicks: fc.nat(),
  waiting: fc.constant(0),
  assisted: fc.boolean(),
  repeat: fc.boolean(),
  decided: fc.boolean(),
});
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

describe('the save format', () => {
  it('packs any integers', () => {
    check(fc.array(fc.integer({ min: -(2 ** 50), max: 2 ** 50 })), (integers) => {
      expect(unpackIntegers(packIntegers(integers))).to.eql(integers);
    });
  });

  it('gives back what was written, as URL-safe text, also when a mail program has wrapped it', () => {
    check(saves, (save) => {
      const text = writeSave(countingRules, save);
      expect(encodeURIComponent(text)).to.equal(text);
      expect(readSave(countingRules, ` ${text.replace(/.{20}/g, '$&\r\n')}\n`)).to.eql(structuredClone(save));
    });
  });

  it('takes a tag with digits', () => {
    const rules = { ...countingRules, name: 'game2-2048' };
    const text = writeSave(rules, { deal: { goal: 3 }, moves: [{ add: 1 }] });
    expect(readSave(rules, text).moves).to.eql([{ add: 1 }]);
  });

  it('calls a save cut wherever it is cut', () => {
    check(saves, fc.nat(), (save, place) => {
      const text = writeSave(countingRules, save);
      expect(() => readSave(countingRules, text.slice(0, 1 + (place % (text.length - 1))))).to.throw(Problem, /cut/);
    });
  });

  it('notices any changed character of the game', () => {
    check(saves, fc.nat(), (save, place) => {
      const text = writeSave(countingRules, save);
      const at = text.length - 1 - (place % Number(text.split('.')[2]));
      const changed = text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);
      expect(() => readSave(countingRules, changed)).to.throw(Problem, /damaged/);
    });
  });
});

import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { countingRules } from '../testing/counting-game.ts';
import { Playthrough } from './playthrough.ts';
import { Problem } from './problem.ts';
import { readSave, writeSave } from './save.ts';

const GOAL = 20;

describe('Playthrough', () => {
  it('ends the same whether long moves are waited for, queued behind, or reloaded in the middle', () => {
    const actions = fc.array(fc.oneof(fc.integer({ min: 0, max: 9 }), fc.constantFrom('step', 'reload')));
    const property = fc.property(actions, (script) => {
      let game = new Playthrough(countingRules, { goal: GOAL, isSlow: true }, '');
      const legal = [];
      const sum = () => legal.reduce((total, { add }) => total + add, 0);
      for (const action of script) {
        if (action === 'step') game.step(0);
        else if (action === 'reload') game = Playthrough.restore(countingRules, game.save());
        else {
          game.play({ add: action });
          if (action > 0 && sum() + action <= GOAL) legal.push({ add: action });
        }
      }
      game.step(Infinity);
      expect([game.moves, game.position.total]).to.eql([legal, sum()]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('undoes by replaying the log, and counts that as assistance', () => {
    const game = new Playthrough(countingRules, { goal: GOAL }, '');
    expect([game.undo(), game.assisted]).to.eql([false, false]);
    for (const add of [5, 15]) game.play({ add });
    expect([game.undo(), game.position.total, game.position.outcome, game.assisted]).to.eql([true, 5, 'playing', true]);
  });

  it('names the move in a forged save that cannot have been made', () => {
    const save = readSave(countingRules, new Playthrough(countingRules, { goal: GOAL }, '').save());
    const forged = writeSave(countingRules, { ...save, moves: [{ add: 1 }, { add: 99 }] });
    expect(() => Playthrough.restore(countingRules, forged)).to.throw(Problem, /moves\.2/);
  });
});

import * as v from 'valibot';

/** The smallest game that the kit can run: add numbers up to a goal. In a slow game each unit is a step of work. */
export const countingRules = {
  name: 'counting-game',
  deal: v.object({ goal: v.number(), isSlow: v.exactOptional(v.boolean()) }),
  move: v.object({ add: v.number() }),
  packMove: ({ add }) => [add],
  unpackMove: (next) => ({ add: next() }),
  start: (deal) => ({
    deal,
    size: { rows: 1, cols: 1 },
    isHuge: deal.isSlow,
    total: 0,
    owed: 0,
    figures: () => ({}),
    get outcome() {
      return this.total === deal.goal ? 'won' : 'playing';
    },
    get unfinished() {
      const step = () => [{ total: ++this.total, owed: --this.owed }];
      return this.owed > 0 ? { step } : undefined;
    },
    play({ add }) {
      if (add < 1 || this.total + add > deal.goal) return undefined;
      this[deal.isSlow ? 'owed' : 'total'] += add;
      return [];
    },
  }),
};

import { expect } from '@open-wc/testing';

/** Fails if counts stray from those expected by over four standard deviations of χ². Rare classes are pooled. */
export function expectToFit(observed, expected) {
  const rare = { seen: 0, due: 0 };
  const classes = [];
  expected.forEach((due, index) => {
    if (due >= 10) return classes.push({ seen: observed[index], due });
    rare.seen += observed[index];
    rare.due += due;
  });
  if (rare.due > 0) classes.push(rare);
  const chiSquare = classes.reduce((sum, { seen, due }) => sum + (seen - due) ** 2 / due, 0);
  const freedom = classes.length - 1;
  expect(chiSquare).to.be.below(freedom + 4 * Math.sqrt(2 * freedom));
}

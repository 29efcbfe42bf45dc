import { expect } from '@open-wc/testing';
import { Random } from '../../../src/game/random.ts';
import { drawHypergeometric } from './hypergeometric.ts';
import { expectToFit } from './testing/chi-square.ts';

/** By logarithms of factorials, which the sampler does not use. */
function exactChances(cells, mines, part) {
  const logFactorials = [0];
  for (let n = 1; n <= cells; n++) logFactorials.push(logFactorials[n - 1] + Math.log(n));
  const logChoose = (n, k) => (k < 0 || k > n ? -Infinity : logFactorials[n] - logFactorials[k] - logFactorials[n - k]);
  return Array.from({ length: part + 1 }, (_, count) =>
    Math.exp(logChoose(mines, count) + logChoose(cells - mines, part - count) - logChoose(cells, part)),
  );
}

describe('drawHypergeometric', () => {
  const CASES = [
    [2, 1, 1],
    [10, 4, 5],
    [130, 2, 128],
    [8192, 3, 4096],
    [8192, 737, 4096],
    [8192, 8189, 4087],
    [4160, 2000, 4096],
    [100_000, 50_000, 30_000],
  ];
  for (const [cells, mines, part] of CASES) {
    it(`follows the exact distribution for ${mines} mines and ${part} of ${cells} cells`, () => {
      const DRAWS = 100_000;
      const random = Random.seeded('fit');
      const chances = exactChances(cells, mines, part);
      const seen = chances.map(() => 0);
      for (let draw = 0; draw < DRAWS; draw++) seen[drawHypergeometric(random.fork(draw), cells, mines, part)]++;
      expect(seen.filter((count, index) => count > 0 && !(chances[index] > 0))).to.eql([]);
      expectToFit(
        seen,
        chances.map((chance) => chance * DRAWS),
      );
    });
  }

  it('has the right mean and spread on a million million cells', () => {
    const random = Random.seeded('huge');
    const deviation = Math.sqrt(1e12 * 0.25 * 0.2 * 0.8);
    const scores = Array.from({ length: 300 }, () => (drawHypergeometric(random, 1e12, 2e11, 5e11) - 1e11) / deviation);
    expect(scores.reduce((sum, score) => sum + score) / 300).to.be.closeTo(0, 0.2);
    expect(scores.reduce((sum, score) => sum + score ** 2, 0) / 300).to.be.closeTo(1, 0.25);
  });

  it('leaves nothing to chance when there is one way', () => {
    const draw = (...counts) => drawHypergeometric(Random.seeded(''), ...counts);
    expect([draw(9, 0, 4), draw(9, 9, 4), draw(9, 5, 0), draw(9, 5, 9)]).to.eql([0, 4, 0, 5]);
  });
});

import { expect } from '@open-wc/testing';
import { featuresOf, toSample } from '../bench/learner.ts';
import { Bitboards, toMove } from './bitboards.ts';
import { Evaluation, LOGIT_PER_OUTPUT, readWeights, UNITS } from './evaluation.ts';
import { FEATURE_COUNT } from './features.ts';
import { SCORE_PER_LOGIT, toGuess } from './scores.ts';
import { randomGame } from './testing/games.ts';
import { WEIGHTS } from './weights.ts';

const weights = readWeights(WEIGHTS);

function plainScore(position) {
  const features = featuresOf(toSample(position), 0, 0);
  let output = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = features.reduce((total, feature) => total + weights[feature * UNITS + unit], 0);
    output += (unit < UNITS / 2 ? 1 : -1) * Math.max(0, sum) ** 2;
  }
  return toGuess(output * LOGIT_PER_OUTPUT * SCORE_PER_LOGIT);
}

describe('Evaluation', () => {
  it('has a weight for each feature and unit', () => {
    expect(weights.length).to.equal(FEATURE_COUNT * UNITS);
  });

  it('gives, from its packed rows, the score of the net that was trained', () => {
    const evaluation = new Evaluation(weights);
    for (let game = 0; game < 30; game++) {
      const position = new Bitboards();
      for (const move of randomGame(`game ${game}`).slice(0, -1).map(toMove)) {
        evaluation.focus(position, move >> 4);
        position.play(move);
        expect(evaluation.judge(position, move >> 4)).to.equal(plainScore(position));
      }
    }
  });
});

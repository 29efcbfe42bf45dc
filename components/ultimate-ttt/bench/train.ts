// Trains the evaluation from nothing by self-play, and writes solver/weights.ts. From the repository's root:
//
//   npm run train-ttt [-- <generations>]
//
// It takes about ten minutes. It is seeded and counts nodes, not time, so a run can be repeated; but it plays with
// the search, so any change there gives other weights.
import { writeFileSync } from 'node:fs';
import { Random } from '../../../src/game/random.ts';
import { Bitboards } from '../solver/bitboards.ts';
import { Deepening } from '../solver/deepening.ts';
import { Evaluation, WEIGHT_ZERO } from '../solver/evaluation.ts';
import { shareOf } from '../solver/scores.ts';
import { Search } from '../solver/search.ts';
import { Table } from '../solver/table.ts';
import { featuresOf, Learner, SAMPLE_LENGTH, toSample } from './learner.ts';

const GENERATIONS = Number(process.argv[2] ?? 64);
const GAMES_PER_GENERATION = 600;
const LESSONS_PER_GENERATION = 500_000;
const NODES_PER_MOVE = 500;
const WHIM = 30;
/** The share of moves played at random after the opening, so that bad positions are seen too. */
const BLUNDER_SHARE = 0.06;
/** How much of a position's target comes from the rest of the game, rather than from its own search. */
const HINDSIGHT = 0.7;
/** Lessons come from this share of the samples: the latest. */
const RECENT_SHARE = 0.6;

const random = Random.seeded('ultimate-ttt');
const learner = new Learner(random);
const targets = new Float32Array(GENERATIONS * GAMES_PER_GENERATION * 81);
const samples = new Uint16Array(targets.length * SAMPLE_LENGTH);
let sampleCount = 0;

function playGame(search: Search): void {
  const position = new Bitboards();
  const turns: { sample: number[]; share: number; isBlunder: boolean }[] = [];
  const openingLength = 1 + random.below(8);
  while (!position.isOver && !position.isDead && !position.canWinAtOnce()) {
    const deepening = new Deepening(search, position, random, WHIM);
    const lastNode = search.nodes + NODES_PER_MOVE;
    deepening.run(Infinity, () => search.nodes >= lastNode);
    const { move, score } = deepening.verdict;
    const isBlunder = position.moveCount < openingLength || random.fraction() < BLUNDER_SHARE;
    turns.push({ sample: toSample(position), share: shareOf(score), isBlunder });
    const moves = position.legalMoves();
    position.play(isBlunder ? moves[random.below(moves.length)] : move);
  }

  let target = position.isDead ? 0.5 : 1;
  for (const { sample, share, isBlunder } of turns.reverse()) {
    const isOnItsOwn = isBlunder || share === 0 || share === 1;
    target = isOnItsOwn ? share : HINDSIGHT * (1 - target) + (1 - HINDSIGHT) * share;
    samples.set(sample, sampleCount * SAMPLE_LENGTH);
    targets[sampleCount++] = target;
  }
}

/** Gives the mean squared error. */
function study(): number {
  let errors = 0;
  for (let lesson = 0; lesson < LESSONS_PER_GENERATION; lesson++) {
    const index = sampleCount - 1 - Math.floor(random.fraction() * RECENT_SHARE * sampleCount);
    errors += learner.learn(featuresOf(samples, index * SAMPLE_LENGTH, lesson % 8), targets[index]);
  }
  return errors / LESSONS_PER_GENERATION;
}

for (let generation = 1; generation <= GENERATIONS; generation++) {
  const search = new Search(new Evaluation(learner.weights.map(Math.round)), new Table(10));
  for (let game = 0; game < GAMES_PER_GENERATION; game++) playGame(search);
  const progress = generation / GENERATIONS;
  learner.rate = 0.005 + 0.15 * (1 - progress);
  learner.isRounding = progress > 0.9;
  const error = study().toFixed(5);
  console.log(`Generation ${generation}: ${sampleCount} positions, error ${error}, ${process.uptime().toFixed()} s`);
}

const digits = Array.from(learner.weights, (weight) => String.fromCharCode(weight + WEIGHT_ZERO)).join('');
writeFileSync(
  'components/ultimate-ttt/solver/weights.ts',
  `// Written by ../bench/train.ts. One character to a weight: see evaluation.ts.
export const WEIGHTS =
  '${digits.replaceAll('\\', '\\\\')}';
`,
);

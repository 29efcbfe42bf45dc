import { Bench } from 'tinybench';
import { printTable, ratio } from '../../../src/testing/bench.ts';
import { BlastGame } from '../rules/game.ts';
import { ENDLESS, tap } from '../rules/testing/boards.ts';
import { bestMove } from '../solver/bot.ts';

const SIDES = [10, 25, 50];
/** The browser's clock is too coarse to time one move. */
const BATCH = 20;

function plant(game, spots, special) {
  for (const spot of spots) game.grid.tiles[spot] = { id: -spot, color: null, special, hue: 0 };
}

const TASKS = {
  'A group': (game) => game.grid.spots.some((spot) => game.play({ action: 'tap', ...game.grid.cellOf(spot) })),
  'The whole board': (game) => (plant(game, [0], 'board'), game.play(tap(0, 0))),
  'A board of bombs': (game) => (plant(game, game.grid.spots, 'bomb'), game.play(tap(0, 0))),
  "The bot's choice": bestMove,
};

export async function moveCost() {
  const rows = [];
  for (const [name, task] of Object.entries(TASKS)) {
    const bench = new Bench({ time: 300, iterations: 10, warmupIterations: 2, throws: true });
    for (const side of SIDES) {
      let game;
      const beforeEach = () => void (game = new BlastGame({ ...ENDLESS, rows: side, cols: side }, 'bench'));
      const playBatch = () => {
        for (let move = 0; move < BATCH; move++) task(game);
      };
      bench.add(`${side}`, playBatch, { beforeEach });
    }
    const times = (await bench.run()).map(({ result }) => result.latency.mean / BATCH);
    const columns = SIDES.map((side, index) => [
      `${side} × ${side}, ${ratio(side ** 2, SIDES[0] ** 2)} the cells`,
      `${times[index].toFixed(3)} ms, ${ratio(times[index], times[0])}`,
    ]);
    rows.push({ Move: name, ...Object.fromEntries(columns) });
  }
  printTable('The cost of a move against the size of the board', rows);
}

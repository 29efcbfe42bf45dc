import { Random } from '../../../src/game/random.ts';
import { printTable, withMargin } from '../../../src/testing/bench.ts';
import { Bitboards } from '../solver/bitboards.ts';
import { Engine } from '../solver/index.ts';
import { randomGame } from '../solver/testing/games.ts';
import { enginePlayer, playMatch, uctPlayer, type Player } from './match.ts';
import { Uct } from './uct.ts';

const MOVE_MS = 20;
const GAMES = 200;

function matchRow(name: string, player: Player, opponent: Player, games: number) {
  const points = playMatch(player, opponent, games);
  // The two games of one opening are not independent, so the margin comes from pairs.
  const pairs = Array.from({ length: games / 2 }, (_, pair) => (points[2 * pair] + points[2 * pair + 1]) / 2);
  const [Won, Drawn, Lost] = [1, 0.5, 0].map((result) => points.filter((scored) => scored === result).length);
  return { Match: name, Points: withMargin(pairs), Won, Drawn, Lost };
}

export function speed(): void {
  const timeMs = 500;
  const engine = new Engine();
  const uct = new Uct(Random.seeded('speed'));
  const perSecond = (count: () => number) => {
    const started = performance.now();
    return (Math.round(count() / (performance.now() - started)) * 1000).toLocaleString('en');
  };
  const [, ...rows] = [1, 0, 12, 24].map((length) => {
    const moves = randomGame('speed').slice(0, length);
    const thinking = engine.think({ mode: 'ultimate', moves, level: 'hard', timeMs, seed: 'speed' });
    return {
      'Moves played': length,
      'Hard, nodes a second': perSecond(() => thinking.step(Infinity)!.nodes),
      'UCT, playouts a second': perSecond(() => {
        uct.playouts = 0;
        uct.choose(Bitboards.after(moves), timeMs);
        return uct.playouts;
      }),
    };
  });
  printTable('Speed, after one search to warm up', rows);
}

export function strength(): void {
  printTable(`Strength at ${MOVE_MS} ms a move`, [
    matchRow('Hard against UCT', enginePlayer('hard', MOVE_MS), uctPlayer(MOVE_MS), GAMES),
  ]);
}

export function levels(): void {
  const [easy, medium, hard] = (['easy', 'medium', 'hard'] as const).map((level) => enginePlayer(level, MOVE_MS));
  printTable(`Levels, with hard at ${MOVE_MS} ms a move`, [
    matchRow('Hard against medium', hard, medium, GAMES / 2),
    matchRow('Medium against easy', medium, easy, GAMES),
  ]);
}

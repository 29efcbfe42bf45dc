import { printTable, withMargin } from '../../../src/testing/bench.ts';
import { BlastGame } from '../rules/game.ts';
import { LEVELS } from '../rules/levels.ts';
import { DEFAULTS } from '../rules/limits.ts';
import { bestMove } from '../solver/bot.ts';

const GAMES = 500;

function botWins(deal, seed) {
  const game = new BlastGame(deal, seed);
  while (game.outcome === 'playing') game.play(bestMove(game));
  return Number(game.outcome === 'won');
}

export function winRates() {
  const rows = [DEFAULTS, ...LEVELS].map((deal) => ({
    Level: deal.level ?? 'Default game',
    Moves: deal.maxMoves,
    Target: deal.target,
    Won: withMargin(Array.from({ length: GAMES }, (_, index) => botWins(deal, `bench ${deal.level ?? 0} ${index}`))),
  }));
  printTable(`The bot's wins in ${GAMES} games, with no boosters`, rows);
}

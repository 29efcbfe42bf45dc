import type { Cell } from '../../src/game/rules.ts';
import type { Tag } from './catalogue.ts';
import { createGame, type Setup } from './setup.ts';

const cells = (places: string): Cell[] =>
  places.split(' ').map(([row, col]) => ({ row: Number(row), col: Number(col) }));

const SHOWCASES: Record<Tag, { setup: Setup; moves: object[] }> = {
  'mine-sweeper': {
    setup: { rows: '7', cols: '8', mines: '9', seed: 'front22' },
    moves: [{ action: 'open', row: 3, col: 3 }, ...cells('13 30 51 55').map((cell) => ({ action: 'mark', ...cell }))],
  },
  'blast-board': { setup: { rows: '5', cols: '6', 'super-size': '99', seed: 'front' }, moves: [] },
  'ultimate-ttt': { setup: {}, moves: cells('44 34 14 54 74 45 47 33 11 35 26 62 08 17 43 41 55 77') },
  'memory-cards': { setup: { deck: 'cats', pairs: '2', seed: 'front176' }, moves: cells('00 11') },
};

/** A real game, dealt and played a little, for the front page to show its board. */
export function createShowcase(tag: Tag): HTMLElement {
  const { setup, moves } = SHOWCASES[tag];
  const game = createGame(tag, { ...setup, 'no-storage': '', motion: 'reduced', controls: '' });
  game.inert = true;
  game.newGame();
  for (const move of moves) game.play(move as never);
  return game;
}

import { mount } from '../../../src/testing/index.ts';
import '../index.ts';

export const start = (attributes = {}) => mount('ultimate-ttt', { autostart: true, motion: 'reduced', ...attributes });

/** `moves` reads `00 11 01`: a row and a column each. */
export function playAll(game, moves) {
  for (const [row, col] of moves.split(' ')) {
    if (!game.play({ row: Number(row), col: Number(col) })) throw new Error(`${row}${col} was refused`);
  }
  return game.settled;
}

export const X_WINS = '00 10 01 11 02';
export const DRAWN = '00 11 22 01 21 20 02 12 10';

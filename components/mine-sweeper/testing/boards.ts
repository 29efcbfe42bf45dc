import { cellsOf, container, mount } from '../../../src/testing/index.ts';
import '../index.ts';

/** The 1 at (1, 1) touches only the mine at (0, 0), and the cells around it are numbers or lead to an opening. */
export const BOARD = `
  * . . * . .
  . . . . . .
  . . . . . .
  * . . * . *
  . . . . . .
  . * . . * .`;

export async function mountBoard(attributes = {}, board = BOARD, style = 'width: 640px; margin: 20px') {
  const game = await mount('mine-sweeper', { muted: true, ...attributes }, container(style));
  game.loadBoard(board);
  await game.settled;
  return game;
}

/** A started game that is larger than its view. */
export function mountLarge(attributes = {}) {
  const large = { autostart: true, muted: true, rows: 200, cols: 200, mines: 8000, style: 'height: 520px' };
  return mount('mine-sweeper', { ...large, ...attributes });
}

const SIGNS = { hidden: '#', flag: 'F', question: '?', mine: '*' };

/** The board as the player sees it, a string for each row. */
export const seen = (game) => cellsOf(game).map((row) => row.map((state) => SIGNS[state] ?? state).join(''));

export const open = (game, row, col) => game.play({ action: 'open', row, col });
export const mark = (game, row, col) => game.play({ action: 'mark', row, col });

/** With the 1 at (1, 1) open and its mine flagged. */
export async function mountReadyToChord(attributes = {}) {
  const game = await mountBoard(attributes);
  open(game, 1, 1);
  mark(game, 0, 0);
  await game.settled;
  return game;
}

export const hasChorded = (game) => seen(game)[0].startsWith('F11') && seen(game)[2].startsWith('111');

/** Opens cells in reading order, undoing each mine if asked to, until the game ends. */
export function openUntilOver(game, { mines = [] } = {}) {
  const { rows, cols } = game.boardSize;
  for (let index = 0; index < rows * cols; index++) {
    if (!mines.includes(index)) open(game, Math.floor(index / cols), index % cols);
  }
}

/** The places of the mines, learned by losing a seeded game in another element. */
export async function minesOf(attributes) {
  const scout = await mount('mine-sweeper', { ...attributes, autostart: true, 'no-storage': true });
  openUntilOver(scout);
  const mines = cellsOf(scout)
    .flat()
    .flatMap((state, index) => (state === 'mine' ? [index] : []));
  scout.remove();
  return mines;
}

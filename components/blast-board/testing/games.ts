import { cellsOf, mount } from '../../../src/testing/index.ts';
import '../index.ts';

export const start = (attributes = {}) =>
  mount('blast-board', { autostart: true, muted: true, seed: 'test', ...attributes });

/** Every group of the board, largest first, found from `cellAt` alone. */
export function groupsOf(game) {
  const colors = cellsOf(game).map((cells) => cells.map((cell) => cell?.color ?? null));
  const take = (row, col, color) => {
    if (color === null || colors[row]?.[col] !== color) return [];
    colors[row][col] = null;
    return [
      { row, col },
      ...[
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ].flatMap(([down, across]) => take(row + down, col + across, color)),
    ];
  };
  const groups = colors.flatMap((cells, row) => cells.map((_, col) => take(row, col, colors[row][col])));
  return groups.filter((group) => group.length > 0).sort((a, b) => b.length - a.length);
}

export const tapOn = ({ row, col }) => ({ action: 'tap', row, col });

/** The largest group, or a super tile if there is no group. */
export function greedyMove(game) {
  const [group] = groupsOf(game);
  if (group?.length >= game.options.minGroup) return tapOn(group[0]);
  const index = cellsOf(game)
    .flat()
    .findIndex((cell) => cell?.special && cell.special !== 'crate');
  return tapOn({ row: Math.floor(index / game.boardSize.cols), col: index % game.boardSize.cols });
}

export function playOut(game) {
  while (game.status === 'playing' && game.play(greedyMove(game)));
  return game.settled;
}

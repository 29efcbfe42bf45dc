// The rules said again, slowly and plainly, over rows of tiles.

export const isSuper = (tile) => tile.special !== null && tile.special !== 'crate';
const touch = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
const cellsOf = (board) =>
  board.flatMap((tiles, row) => tiles.flatMap((tile, col) => (tile ? { row, col, tile } : [])));

function groupOf(cells, start) {
  const group = new Set(start.tile.color === null ? [] : [start]);
  for (const member of group) {
    for (const cell of cells) if (touch(cell, member) && cell.tile.color === start.tile.color) group.add(cell);
  }
  return [...group];
}

export function hasMove(board, { minGroup }) {
  const cells = cellsOf(board);
  return cells.some((cell) => isSuper(cell.tile) || groupOf(cells, cell).length >= minGroup);
}

function reaches(kind, hue, from, radius) {
  return ({ row, col, tile }) => {
    const [down, across] = [Math.abs(row - from.row), Math.abs(col - from.col)];
    return {
      row: down === 0,
      column: across === 0,
      bomb: Math.max(down, across) <= radius,
      color: tile.color === hue,
      board: true,
      'line line': down === 0 || across === 0,
      'bomb line': Math.min(down, across) <= radius,
      'bomb bomb': Math.max(down, across) <= 2 * radius,
    }[kind];
  };
}

const familyOf = ({ tile }) => (['row', 'column'].includes(tile.special) ? 'line' : tile.special);
const strengthOf = (cell) => ['line', 'bomb', 'color', 'board'].indexOf(familyOf(cell));

/** The tiles that a tap or a bomb burns. None if it is illegal. */
export function burntBy(board, move, { minGroup, blastRadius }) {
  const cells = cellsOf(board);
  const start = cells.find(({ row, col }) => row === move.row && col === move.col);
  if (!start) return [];
  const burnt = new Set();
  const fire = (kind, hue, from) =>
    cells.filter(reaches(kind, hue, from, blastRadius)).forEach((cell) => burnt.add(cell));
  let lit = [];
  if (move.action === 'bomb') fire('bomb', undefined, start);
  else if (isSuper(start.tile)) {
    const partners = cells.filter((cell) => touch(cell, start) && isSuper(cell.tile));
    lit = [start, ...partners.sort((a, b) => strengthOf(b) - strengthOf(a)).slice(0, 1)];
    lit.forEach((cell) => burnt.add(cell));
    if (lit.length === 2 && lit.every((cell) => strengthOf(cell) < 2))
      fire(lit.map(familyOf).sort().join(' '), undefined, start);
    else lit.forEach(({ tile }) => fire(tile.special, tile.hue, start));
  } else if (groupOf(cells, start).length >= minGroup) groupOf(cells, start).forEach((cell) => burnt.add(cell));

  for (const cell of burnt) if (isSuper(cell.tile) && !lit.includes(cell)) fire(cell.tile.special, cell.tile.hue, cell);
  const hot = [...burnt].filter(({ tile }) => tile.special !== 'crate');
  for (const cell of cells)
    if (cell.tile.special === 'crate' && hot.some((other) => touch(cell, other))) burnt.add(cell);
  return [...burnt].map(({ tile }) => tile);
}

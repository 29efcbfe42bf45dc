import { inset, scaled, type Box } from '../../../src/board/geometry.ts';
import { roundBox } from '../../../src/board/pen.ts';
import { allCells, isSameCell } from '../../../src/game/cells.ts';
import { Random } from '../../../src/game/random.ts';
import type { Cell } from '../../../src/game/rules.ts';
import { brushLine, brushMark } from './brush.ts';
import { colorOf, endsOf, tweenOf, type Scene } from './scene.ts';

const NINE = allCells({ rows: 3, cols: 3 });
const RULING = 'M33.3 4v92M66.7 4v92M4 33.3h92M4 66.7h92';
const CELL = { x: 0, y: 0, width: 100, height: 100 };

/** Nine paper panes in a wooden lattice. */
export function paintUltimate(scene: Scene): void {
  const { game, layout, pen, palette, tweens, aim } = scene;
  pen.within(layout.whole, () => paintWood(scene));
  const open = game.openBoards;
  for (const board of NINE)
    paintPane(
      scene,
      board,
      open.some((each) => isSameCell(each, board)),
    );
  if (aim) for (const board of game.boardsAfter(aim)) paintDestination(scene, layout.placeBox(board));
  if (!game.winningLine) return;
  const line = brushLine(...endsOf(scene, game.winningLine), layout.whole.width * 0.055, tweens.progress('line'));
  pen.fill(line, palette.colors.text, 0.9);
}

function paintWood({ pen, palette }: Scene): void {
  const { wood, shadow, bevel } = palette.colors;
  const frame = roundBox(CELL, 1.8 * palette.roundness);
  pen.fill(roundBox({ ...CELL, y: 0.7 }, 2 * palette.roundness), shadow);
  pen.fill(frame, wood);
  // The grain runs along each of the four rails and four stiles.
  const random = Random.seeded('grain');
  const grain = { light: '', dark: '' };
  for (let line = 0; line < 130; line++) {
    const across = [1.3, 33.9, 66.1, 98.7][line % 4] + (random.fraction() - 0.5) * 2;
    const [start, length] = [2 + random.fraction() * 70, 8 + random.fraction() * 18];
    grain[line % 3 ? 'dark' : 'light'] += line & 4 ? `M${start} ${across}h${length}` : `M${across} ${start}v${length}`;
  }
  pen.stroke(grain.dark, shadow, 0.13, 0.8);
  pen.stroke(grain.light, bevel, 0.16, 0.7);
  pen.stroke(roundBox(inset(CELL, 0.15), 1.7 * palette.roundness), shadow, 0.3);
}

function paintPane(scene: Scene, board: Cell, isOpen: boolean): void {
  const { game, layout, pen, palette, tweens } = scene;
  const { colors } = palette;
  const [box, winner] = [layout.placeBox(board), game.boardWinner(board)];
  const closing = game.isClosed(board) ? tweens.progress(tweenOf('board', board)) : 0;
  pen.within(box, () => {
    const paper = roundBox(CELL, 2 * palette.roundness);
    pen.stroke(paper, colors.shadow, 1.6);
    pen.fill(paper, colors['cell-open']);
    pen.stroke(fibres(board), colors.wood, 0.35, 0.22);
    if (isOpen) {
      pen.fill(paper, colors['surface-raised']);
      pen.fill(paper, colorOf(scene, game.turn), 0.08 * tweens.progress('turn'));
      pen.stroke(
        roundBox(inset(CELL, 1), 1.5 * palette.roundness),
        colorOf(scene, game.turn),
        2,
        tweens.progress('turn'),
      );
    } else if (game.outcome === 'playing') pen.fill(paper, colors.wood, 0.17);
    pen.stroke(RULING, colors.text, 0.6, 0.3 - 0.2 * closing);
  });
  for (const { row, col } of NINE) {
    const cell = { row: board.row * 3 + row, col: board.col * 3 + col };
    pen.within(layout.cellBox(cell), () => paintCell(scene, cell, 1 - (winner ? 0.8 : 0.5) * closing));
  }
  if (winner)
    pen.within(scaled(box, 1.08), () =>
      pen.fill(brushMark(winner, closing, tweenOf('board', board)), colorOf(scene, winner)),
    );
}

function paintCell(scene: Scene, cell: Cell, alpha: number): void {
  const { game, pen, palette, tweens, aim, hint } = scene;
  const [mark, name] = [game.cellAt(cell.row, cell.col), tweenOf('cell', cell)];
  const seat = roundBox(inset(CELL, 7), 12 * palette.roundness);
  if (mark) {
    if (isSameCell(cell, game.lastMove)) {
      pen.fill(seat, colorOf(scene, mark), 0.16);
      pen.stroke(seat, colorOf(scene, mark), 2.5, 0.7);
    }
    return pen.fill(brushMark(mark, tweens.progress(name), name), colorOf(scene, mark), alpha);
  }
  if (isSameCell(cell, hint)) pen.stroke(seat, palette.colors.accent, 7);
  if (isSameCell(cell, aim) || isSameCell(cell, hint))
    pen.fill(brushMark(game.turn, 1, name), colorOf(scene, game.turn), 0.4);
}

/** Where the move under the pointer would send the opponent: a dashed frame in their colour. */
function paintDestination(scene: Scene, box: Box): void {
  const { pen, palette, game } = scene;
  const color = colorOf(scene, game.turn === 'x' ? 'o' : 'x');
  pen.within(box, () => {
    const frame = roundBox(inset(CELL, 3.5), 3 * palette.roundness);
    pen.fill(frame, color, 0.1);
    pen.context.setLineDash([5, 5.2]);
    pen.stroke(frame, color, 2.2);
  });
}

function fibres(board: Cell): string {
  const random = Random.seeded(tweenOf('board', board));
  const spread = (middle: number, reach: number) => middle + (random.fraction() - 0.5) * 2 * reach;
  const fibre = () =>
    `M${spread(50, 42)} ${spread(50, 42)}q${spread(0, 5)} ${spread(0, 5)} ${spread(0, 7)} ${spread(0, 7)}`;
  return Array.from({ length: 16 }, fibre).join('');
}

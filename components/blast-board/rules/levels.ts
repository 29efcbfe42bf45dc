import { DEFAULTS } from './limits.ts';
import { SHAPES } from './shapes.ts';
import type { Deal } from './types.ts';

/** The level that introduces each thing. */
const LESSONS = {
  groups: 1,
  bigGroups: 2,
  lines: 3,
  collect: 4,
  bombBooster: 6,
  bombs: 7,
  crates: 9,
  teleport: 11,
  combos: 13,
  shapes: 16,
  colorTile: 19,
};
export type Lesson = keyof typeof LESSONS;

export function lessonOf(level: number | undefined): Lesson | undefined {
  return (Object.keys(LESSONS) as Lesson[]).find((lesson) => LESSONS[lesson] === level);
}

type Board = [rows: number, cols: number] | keyof typeof SHAPES;
type Design = [
  board: Board,
  colors: number,
  moves: number,
  target: number,
  stars: [number, number],
  more?: Partial<Deal>,
];

// Moves, targets and stars are tuned with the bot: `npm run bench -- blast-board winRates`. Two stars take about its
// median winning score, and three its best fifth. Each hard level is followed by a breather.
const DESIGNS: Design[] = [
  [[6, 6], 4, 10, 900, [2900, 3500]],
  [[7, 7], 4, 12, 1350, [3400, 4500]],
  [[7, 7], 4, 14, 2300, [3900, 6200]],
  [[7, 7], 4, 25, 4300, [7600, 9400], { collect: [30] }],
  [[8, 7], 4, 26, 4400, [9100, 11000], { collect: [0, 35, 35] }],
  [[8, 8], 5, 15, 1700, [4500, 5300]],
  [[8, 8], 4, 14, 2800, [5800, 6700], { blastRadius: 2 }],
  [[9, 8], 5, 35, 5100, [8100, 10300], { collect: [30, 0, 0, 30] }],
  ['shelf', 4, 8, 1000, [2300, 3200]],
  ['pyramid', 5, 23, 3100, [5800, 8100]],
  [[7, 7], 5, 31, 2800, [5900, 9000], { collect: [0, 0, 0, 0, 25] }],
  ['pillars', 5, 29, 3400, [6300, 8700], { collect: [0, 20] }],
  [[9, 9], 4, 15, 4800, [6400, 8600]],
  [[10, 6], 5, 31, 3400, [6400, 8600], { collect: [25, 25, 25] }],
  ['cellar', 5, 42, 6200, [12000, 15000]],
  ['gem', 4, 16, 4300, [6200, 7400]],
  ['heart', 4, 29, 5700, [8600, 10300], { collect: [45] }],
  ['bowl', 5, 27, 3800, [6800, 9800]],
  [[10, 9], 4, 34, 12400, [17100, 20300], { collect: [0, 0, 70, 70] }],
  ['ring', 5, 36, 5000, [6900, 8800], { collect: [0, 35, 0, 0, 35] }],
  ['hourglass', 4, 18, 4500, [6000, 7100]],
  ['chessboard', 5, 25, 3700, [6500, 8300], { collect: [0, 0, 25] }],
  ['butterfly', 5, 32, 4300, [5500, 8500], { collect: [25, 0, 25, 0, 25] }],
  ['vault', 5, 26, 3800, [6900, 8200], { collect: [0, 0, 0, 30] }],
  [[9, 9], 6, 24, 3300, [5900, 8500]],
  ['tree', 4, 21, 4000, [6300, 8000], { collect: [0, 0, 35] }],
  ['towers', 5, 14, 1700, [4200, 5300]],
  ['flower', 5, 30, 4600, [5700, 7200], { collect: [25, 25, 25, 25, 25] }],
  ['castle', 5, 34, 5600, [7100, 12200], { collect: [0, 35] }],
  ['crown', 5, 36, 5500, [8000, 11500], { collect: [35, 0, 0, 35] }],
];

function layOut(board: Board): Pick<Deal, 'rows' | 'cols' | 'shape'> {
  if (typeof board !== 'string') return { rows: board[0], cols: board[1] };
  const shape = SHAPES[board];
  return { rows: shape.length, cols: shape[0].length, shape };
}

export const LEVELS: Deal[] = DESIGNS.map(([board, colors, maxMoves, target, stars, more], index) => {
  const level = index + 1;
  const layout = layOut(board);
  return {
    ...DEFAULTS,
    ...layout,
    ...{ level, colors, maxMoves, target, stars },
    // Nothing appears before its lesson.
    superSize: level < LESSONS.lines ? layout.rows * layout.cols : DEFAULTS.superSize,
    bombs: level < LESSONS.bombBooster ? 0 : DEFAULTS.bombs,
    teleports: level < LESSONS.teleport ? 0 : DEFAULTS.teleports,
    ...more,
  };
});

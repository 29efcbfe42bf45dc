import { clamp } from '../../src/board/geometry.ts';
import { keyword, lateNumber, SWITCH, toNumber, wholeNumber } from '../../src/element/setting-kinds.ts';
import type { CommonOptions, OptionRules } from '../../src/element/settings.ts';
import { checkBoard, LEVELS, MAX_SIDE, MIN_SIDE } from './rules/limits.ts';
import type { Board, Deal } from './rules/types.ts';
import { MAX_ZOOM, MIN_PLAYABLE_ZOOM } from './view/cell-size.ts';

export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export interface MineOptions extends CommonOptions, Board {
  level: Level;
  firstClick: Deal['firstClick'];
  noQuestionMarks: boolean;
  noClickChord: boolean;
  noGuess: boolean;
  renderer: 'canvas' | 'webgl';
  /** @internal The zoom that the player chose. Unset: cells fit the view. */
  cellSize: number | undefined;
}

const PART_OF_BOARD = { fallback: undefined, definesDeal: true, group: 'board' };

export const optionRules: OptionRules<MineOptions> = {
  settings: {
    level: { ...PART_OF_BOARD, read: keyword(...LEVEL_NAMES), fallback: 'beginner' },
    rows: { ...PART_OF_BOARD, read: wholeNumber(MIN_SIDE, MAX_SIDE) },
    cols: { ...PART_OF_BOARD, read: wholeNumber(MIN_SIDE, MAX_SIDE) },
    mines: { ...PART_OF_BOARD, read: lateNumber },
    firstClick: { read: keyword('opening', 'safe'), fallback: 'opening', definesDeal: true },
    noQuestionMarks: SWITCH,
    noClickChord: SWITCH,
    noGuess: { ...SWITCH, definesDeal: true },
    renderer: { read: keyword('canvas', 'webgl'), fallback: 'canvas' },
    cellSize: {
      read: (given) => clamp(toNumber(given) || 0, MIN_PLAYABLE_ZOOM, MAX_ZOOM),
      fallback: undefined,
      isInternal: true,
    },
  },

  settle({
    level = 'beginner',
    rows = LEVELS[level].rows,
    cols = LEVELS[level].cols,
    mines = LEVELS[level].mines,
    noGuess,
  }) {
    checkBoard({ rows, cols, mines }, noGuess);
    return { rows, cols, mines };
  },
};

export const isSameBoard = (a: Board, b: Board) => a.rows === b.rows && a.cols === b.cols && a.mines === b.mines;

/** `undefined` for a custom board. */
export const levelOf = (board: Board) => LEVEL_NAMES.find((level) => isSameBoard(LEVELS[level], board));

import { isOnBoard } from '../../../src/game/cells.ts';
import type { Cell } from '../../../src/game/rules.ts';
import type { Recording } from '../files/rawvf.ts';
import { MineGame } from '../rules/game.ts';
import type { Deal, Move } from '../rules/types.ts';
import type { Hand } from '../view/input.ts';
import { MouseLogic } from '../view/mouse.ts';

export interface Still {
  readonly timeMs: number;
  /** In fractions of cells. */
  readonly pointer: Cell;
  readonly hand?: Hand;
  readonly moveCount: number;
}

export interface Film {
  readonly moves: readonly Move[];
  readonly stills: readonly Still[];
}

/** Runs a recording through the mouse logic of live play, with the classic rule that a click on a number does nothing. */
export function developFilm(deal: Deal, { steps, hasQuestionMarks }: Recording): Film {
  const game = new MineGame(deal, '');
  const moves: Move[] = [];
  const mouse = new MouseLogic(
    (intent, cell) => {
      if (intent === 'waste') return;
      const move: Move = { ...cell, action: intent === 'click' ? 'open' : intent, skipQuestion: !hasQuestionMarks };
      if (game.play(move)) moves.push(move);
      game.unfinished?.step(Infinity);
    },
    ({ row, col }) => typeof game.cellAt(row, col) === 'number',
  );
  const stills = steps.map(({ timeMs, at, button, isPress }): Still => {
    const under = { row: Math.floor(at.row), col: Math.floor(at.col) };
    const cell = isOnBoard(deal, under) ? under : undefined;
    if (button) mouse[isPress ? 'press' : 'release'](button, cell, timeMs);
    const pressing = mouse.armed === 'chord' ? 'neighbours' : mouse.armed === 'click' ? 'cell' : undefined;
    return { timeMs, pointer: at, hand: cell && { cell, pressing }, moveCount: moves.length };
  });
  return { moves, stills };
}

import type { Definition } from '../../src/element/definition.ts';
import { messages } from './messages/index.ts';
import { narrate } from './narration.ts';
import { optionRules } from './options.ts';
import { resultOf } from './records.ts';
import { mineRules } from './rules/rules.ts';
import { createScreens } from './screens/index.ts';
import { soundOf } from './sounds.ts';
import { Coach } from './teaching/coach.ts';
import type { MineElementTypes } from './types.ts';
import { MineView } from './view/mine-view.ts';

export const definition: Definition<MineElementTypes> = {
  ...optionRules,
  rules: mineRules,
  messages,
  controls: ['undo', 'hint', 'pause'],
  dealFrom: ({ rows, cols, mines, firstClick, noGuess }) => ({
    rows,
    cols,
    mines,
    firstClick,
    ...(noGuess && { noGuess }),
  }),
  completeMove: (move, options) =>
    move.action === 'mark' && options.noQuestionMarks ? { ...move, skipQuestion: true } : move,
  resultOf,
  soundOf,
  narrate,
  createView: (kit) => new MineView(kit),
  createDirector: (kit) => new Coach(kit),
  createScreens,
};

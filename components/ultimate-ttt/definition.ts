import type { Definition } from '../../src/element/definition.ts';
import { Match } from './match.ts';
import { messages } from './messages/index.ts';
import { narrate } from './narration.ts';
import { optionRules } from './options.ts';
import { resultOf } from './records.ts';
import { tttRules } from './rules/rules.ts';
import { createScreens } from './screens/index.ts';
import { soundOf } from './sounds.ts';
import type { TttElementTypes } from './types.ts';
import { TttView } from './view/ttt-view.ts';

export const definition: Definition<TttElementTypes> = {
  ...optionRules,
  rules: tttRules,
  messages,
  controls: ['undo', 'hint', 'pause'],
  dealFrom: ({ mode }) => ({ mode }),
  resultOf,
  soundOf,
  narrate,
  createView: (kit) => new TttView(kit),
  createDirector: (kit) => new Match(kit),
  createScreens,
};

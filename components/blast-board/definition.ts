import type { Definition } from '../../src/element/definition.ts';
import { messages } from './messages/index.ts';
import { narrate } from './narration.ts';
import { dealFrom, optionRules } from './options.ts';
import { resultOf } from './records.ts';
import { Round } from './round.ts';
import { blastRules } from './rules/rules.ts';
import { createScreens } from './screens/index.ts';
import { soundOf } from './sounds.ts';
import type { BlastElementTypes } from './types.ts';
import { BlastView } from './view/blast-view.ts';

export const definition: Definition<BlastElementTypes> = {
  ...optionRules,
  rules: blastRules,
  messages,
  controls: ['pause'],
  dealFrom,
  resultOf,
  soundOf,
  narrate,
  createView: (kit) => new BlastView(kit),
  createDirector: (kit) => new Round(kit),
  createScreens,
};

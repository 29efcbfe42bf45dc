import type { Definition } from '../../src/element/definition.ts';
import { messages } from './messages/index.ts';
import { narrate } from './narration.ts';
import { optionRules } from './options.ts';
import { resultOf } from './records.ts';
import { memoryRules } from './rules/rules.ts';
import { createScreens } from './screens/index.ts';
import { soundOf } from './sounds.ts';
import { Table } from './table.ts';
import type { MemoryElementTypes } from './types.ts';
import { MemoryView } from './view/memory-view.ts';

export const definition: Definition<MemoryElementTypes> = {
  ...optionRules,
  rules: memoryRules,
  messages,
  controls: ['pause'],
  dealFrom: (_options, kit) => kit.director.nextDeal(),
  resultOf,
  soundOf,
  narrate,
  createView: (kit) => new MemoryView(kit),
  createDirector: (kit) => new Table(kit),
  createScreens,
};

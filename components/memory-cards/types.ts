import type { Kit } from '../../src/element/kit.ts';
import type { MemoryKey } from './messages/en.ts';
import type { MemoryOptions } from './options.ts';
import type { MemoryTypes } from './rules/rules.ts';
import type { Table } from './table.ts';
import type { MemoryView } from './view/memory-view.ts';

export interface MemoryElementTypes extends MemoryTypes {
  options: MemoryOptions;
  message: MemoryKey;
  view: MemoryView;
  director: Table;
}

export type MemoryKit = Kit<MemoryElementTypes>;

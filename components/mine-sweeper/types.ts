import type { Director } from '../../src/element/definition.ts';
import type { Kit } from '../../src/element/kit.ts';
import type { MineKey } from './messages/en.ts';
import type { MineOptions } from './options.ts';
import type { MineTypes } from './rules/rules.ts';
import type { MineView } from './view/mine-view.ts';

export interface MineElementTypes extends MineTypes {
  options: MineOptions;
  message: MineKey;
  view: MineView;
  director: Director;
}

export type MineKit = Kit<MineElementTypes>;

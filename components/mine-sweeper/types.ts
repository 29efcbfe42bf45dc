import type { Kit } from '../../src/element/kit.ts';
import type { MineKey } from './messages/en.ts';
import type { MineOptions } from './options.ts';
import type { MineTypes } from './rules/rules.ts';
import type { Coach } from './teaching/coach.ts';
import type { MineView } from './view/mine-view.ts';

export interface MineElementTypes extends MineTypes {
  options: MineOptions;
  message: MineKey;
  view: MineView;
  director: Coach;
}

export type MineKit = Kit<MineElementTypes>;

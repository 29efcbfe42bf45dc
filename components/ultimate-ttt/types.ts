import type { Kit } from '../../src/element/kit.ts';
import type { Match } from './match.ts';
import type { TttKey } from './messages/en.ts';
import type { TttOptions } from './options.ts';
import type { TttTypes } from './rules/rules.ts';
import type { TttView } from './view/ttt-view.ts';

export interface TttElementTypes extends TttTypes {
  options: TttOptions;
  message: TttKey;
  view: TttView;
  director: Match;
}

export type TttKit = Kit<TttElementTypes>;

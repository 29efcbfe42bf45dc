import type { Kit } from '../../src/element/kit.ts';
import type { Round } from './round.ts';
import type { BlastKey } from './messages/en.ts';
import type { BlastOptions } from './options.ts';
import type { BlastTypes } from './rules/rules.ts';
import type { BlastView } from './view/blast-view.ts';

export interface BlastElementTypes extends BlastTypes {
  options: BlastOptions;
  message: BlastKey;
  view: BlastView;
  director: Round;
}

export type BlastKit = Kit<BlastElementTypes>;

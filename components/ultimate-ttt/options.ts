import { keyword, SWITCH } from '../../src/element/setting-kinds.ts';
import type { CommonOptions, OptionRules } from '../../src/element/settings.ts';
import { cleanName } from '../../src/storage/profiles.ts';
import type { Mark, Mode } from './rules/types.ts';

export const MODES = ['ultimate', 'classic'] as const;
export const OPPONENTS = ['human', 'easy', 'medium', 'hard'] as const;
export const MARKS = ['x', 'o'] as const;
export const NAME_OPTIONS = { x: 'playerX', o: 'playerO' } as const;

export type Opponent = (typeof OPPONENTS)[number];

export interface TttOptions extends CommonOptions {
  mode: Mode;
  opponent: Opponent;
  cpuPlays: Mark;
  playerX: string | undefined;
  playerO: string | undefined;
  /** @internal */
  music: boolean;
}

const NAME = { read: (given: unknown) => cleanName(String(given)), fallback: undefined };

export const optionRules: OptionRules<TttOptions> = {
  settings: {
    mode: { read: keyword(...MODES), fallback: 'ultimate', definesDeal: true },
    opponent: { read: keyword(...OPPONENTS), fallback: 'human' },
    cpuPlays: { read: keyword(...MARKS), fallback: 'o' },
    playerX: NAME,
    playerO: NAME,
    music: { ...SWITCH, isInternal: true },
  },
};

export const isCpu = ({ opponent, cpuPlays }: TttOptions, mark: Mark) => opponent !== 'human' && cpuPlays === mark;

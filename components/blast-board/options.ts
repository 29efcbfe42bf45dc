import { wholeNumber, type Setting } from '../../src/element/setting-kinds.ts';
import type { CommonOptions, OptionRules } from '../../src/element/settings.ts';
import { LEVELS } from './rules/levels.ts';
import { checkParameters, DEFAULTS, eachParameter, RANGES } from './rules/limits.ts';
import type { Deal, Parameters } from './rules/types.ts';

export interface BlastOptions extends CommonOptions, Parameters {
  /** Unset in free play. */
  level: number | undefined;
}

const setting = (range: readonly [number, number], fallback?: number): Setting<unknown> => ({
  read: wholeNumber(...range),
  fallback,
  definesDeal: true,
  group: 'deal',
});

export const optionRules: OptionRules<BlastOptions> = {
  settings: { ...eachParameter((name) => setting(RANGES[name], DEFAULTS[name])), level: setting([1, LEVELS.length]) },

  /** A level brings its own parameters. */
  settle(given) {
    const deal = dealFrom(given as BlastOptions);
    checkParameters(deal);
    return eachParameter((name) => deal[name]);
  },
};

export function dealFrom(options: BlastOptions): Deal {
  return options.level ? LEVELS[options.level - 1] : eachParameter((name) => options[name]);
}

import type { Setup } from './setup.ts';

export const TAGS = ['mine-sweeper', 'blast-board', 'ultimate-ttt', 'memory-cards'] as const;
export type Tag = (typeof TAGS)[number];

export const isTag = (name: unknown): name is Tag => TAGS.includes(name as Tag);

const botResults = new URL('./bot-results.json?no-inline', import.meta.url).href;

export const USUAL: Partial<Record<Tag, Setup>> = { 'memory-cards': { 'results-src': botResults } };

/** Tic-tac-toe has no deal, and so no daily one. */
export const DAILY: Partial<Record<Tag, Setup>> = {
  'mine-sweeper': { level: 'intermediate' },
  'blast-board': {},
  'memory-cards': { pairs: '12', ...USUAL['memory-cards'] },
};

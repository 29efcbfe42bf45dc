import { nothing } from 'lit';
import { noResults, resultsTable } from '../../../src/chrome/results-table.ts';
import { MARKS, MODES } from '../options.ts';
import { readResults, type TttResult } from '../records.ts';
import type { TttKit } from '../types.ts';
import { renderScoreboard } from './play.ts';

const GAMES_PER_MODE = 10;

/** The score so far in the chosen mode. */
export function renderRecords(kit: TttKit): unknown {
  const { x, o, draws } = kit.director.shelf.read(kit.options.mode);
  return x + o + draws > 0 ? renderScoreboard(kit, kit.options.mode) : nothing;
}

/** The latest games of each mode. */
export function renderResults(kit: TttKit): unknown {
  const { text } = kit;
  const results = readResults(kit);
  if (results.length === 0) return noResults(text);
  return MODES.map((mode) => {
    const games = results.filter((result) => result.mode === mode).slice(0, GAMES_PER_MODE);
    if (games.length === 0) return nothing;
    return resultsTable(
      text(mode),
      [
        ...MARKS.map((mark) => ({ label: mark.toUpperCase(), cell: ({ names }: TttResult) => names[mark] })),
        { label: text('winner'), cell: ({ winner }) => winner?.toUpperCase() ?? text('draw') },
        { label: text('moves'), isNumber: true, cell: ({ moveCount }) => moveCount },
      ],
      games,
    );
  });
}

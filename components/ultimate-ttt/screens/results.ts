import { html, nothing } from 'lit';
import * as v from 'valibot';
import { resultsTable } from '../../../src/chrome/results-table.ts';
import { nameOf } from '../narration.ts';
import { MARKS, MODES } from '../options.ts';
import type { TttGame } from '../rules/game.ts';
import type { TttKit } from '../types.ts';
import { renderScoreboard } from './play.ts';

const GAMES_PER_MODE = 10;

const detailsSchema = v.object({
  mode: v.string(),
  winner: v.nullable(v.picklist(MARKS)),
  names: v.object({ x: v.string(), o: v.string() }),
});

export function resultOf(kit: TttKit, { deal, winner }: TttGame): object {
  return {
    mode: deal.mode,
    winner,
    opponent: kit.options.opponent,
    names: { x: nameOf(kit, 'x'), o: nameOf(kit, 'o') },
  };
}

/** The score so far in the chosen mode. */
export function renderRecords(kit: TttKit): unknown {
  const { x, o, draws } = kit.director.shelf.read(kit.options.mode);
  return x + o + draws > 0 ? renderScoreboard(kit, kit.options.mode) : nothing;
}

/** The latest games of each mode. */
export function renderResults({ text, store }: TttKit): unknown {
  const results = store.results.all(detailsSchema);
  if (results.length === 0) return html`<p class="remark">${text('noResults')}</p>`;
  return MODES.map((mode) => {
    const games = results.filter((result) => result.mode === mode).slice(0, GAMES_PER_MODE);
    if (games.length === 0) return nothing;
    return resultsTable(
      text(mode),
      [
        ...MARKS.map((mark) => ({ label: mark.toUpperCase(), cell: ({ names }: (typeof games)[0]) => names[mark] })),
        { label: text('winner'), cell: ({ winner }) => winner?.toUpperCase() ?? text('draw') },
        { label: text('moves'), isNumber: true, cell: ({ moveCount }) => moveCount },
      ],
      games,
    );
  });
}

import { html, nothing } from 'lit';
import * as v from 'valibot';
import { outcomeColumn, playerColumn, resultsTable } from '../../../src/chrome/results-table.ts';
import type { Result } from '../../../src/storage/results.ts';
import { eachParameter, PARAMETER_NAMES } from '../rules/limits.ts';
import type { BlastGame } from '../rules/game.ts';
import { LEVELS } from '../rules/levels.ts';
import type { Parameters } from '../rules/types.ts';
import type { BlastKit } from '../types.ts';
import { starRow } from './art.ts';

const RECORDS = 10;
const RECORDS_ON_START_SCREEN = 3;

const detailsSchema = v.object({
  score: v.number(),
  parameters: v.record(v.string(), v.number()),
});
type BlastResult = Result<v.InferOutput<typeof detailsSchema>>;

/** The campaign keeps its own bests. */
export function resultOf(_kit: BlastKit, { score, deal }: BlastGame): object | undefined {
  return deal.level ? undefined : { score, parameters: eachParameter((name) => deal[name]) };
}

/** The best scores of free play with these parameters. */
function recordsTable(kit: BlastKit, results: BlastResult[], parameters: Partial<Parameters>, count: number): unknown {
  const { text, translator } = kit;
  const games = results.filter((result) =>
    PARAMETER_NAMES.every((name) => result.parameters[name] === parameters[name]),
  );
  if (games.length === 0) return nothing;
  const score = {
    label: text('score'),
    isNumber: true,
    cell: (result: BlastResult) => translator.number(result.score),
  };
  const caption = html`${text('freePlay')} <small>${text('freePlaySummary', parameters)}</small>`;
  return resultsTable(
    caption,
    [playerColumn(text), outcomeColumn(text), score],
    games.sort((a, b) => b.score - a.score).slice(0, count),
  );
}

const freePlayResults = ({ store }: BlastKit) => store.results.all(detailsSchema);

export function renderRecords(kit: BlastKit): unknown {
  return kit.options.level ? nothing : recordsTable(kit, freePlayResults(kit), kit.options, RECORDS_ON_START_SCREEN);
}

export function renderResults(kit: BlastKit): unknown {
  const { text, director, translator } = kit;
  const results = freePlayResults(kit);
  const kinds = new Map(results.map(({ parameters }) => [JSON.stringify(parameters), parameters]));
  const won = LEVELS.flatMap((_, index) => {
    const best = director.campaign.bestOn(index + 1);
    return best ? { ...best, level: index + 1 } : [];
  });
  if (results.length + won.length === 0) return html`<p class="remark">${text('noResults')}</p>`;
  const campaign = resultsTable(
    text('campaign'),
    [
      { label: text('level'), cell: ({ level }) => level },
      { label: text('stars'), cell: ({ stars }) => html`${starRow(stars)}<span class="spoken">${stars}</span>` },
      { label: text('best'), isNumber: true, cell: ({ score }) => translator.number(score) },
    ],
    won,
  );
  return [
    [...kinds.values()].map((parameters) => recordsTable(kit, results, parameters, RECORDS)),
    won.length > 0 ? campaign : nothing,
  ];
}

import { html, nothing } from 'lit';
import {
  noResults,
  outcomeColumn,
  playerColumn,
  RECORDS_ON_START_SCREEN,
  resultsTable,
} from '../../../src/chrome/results-table.ts';
import { readResults, recordsWith, type BlastResult } from '../records.ts';
import { LEVELS } from '../rules/levels.ts';
import type { Parameters } from '../rules/types.ts';
import type { BlastKit } from '../types.ts';
import { starRow } from './art.ts';

const RECORDS = 10;

/** The best scores of free play with these parameters. */
function recordsTable(kit: BlastKit, results: BlastResult[], parameters: Partial<Parameters>, count: number): unknown {
  const { text, translator } = kit;
  const games = recordsWith(parameters, results).slice(0, count);
  if (games.length === 0) return nothing;
  const score = {
    label: text('score'),
    isNumber: true,
    cell: (result: BlastResult) => translator.number(result.score),
  };
  const caption = html`${text('freePlay')} <small>${text('freePlaySummary', parameters)}</small>`;
  return resultsTable(caption, [playerColumn(text), outcomeColumn(text), score], games);
}

export function renderRecords(kit: BlastKit): unknown {
  return kit.options.level ? nothing : recordsTable(kit, readResults(kit), kit.options, RECORDS_ON_START_SCREEN);
}

export function renderResults(kit: BlastKit): unknown {
  const { text, director, translator } = kit;
  const results = readResults(kit);
  const kinds = new Map(results.map(({ parameters }) => [JSON.stringify(parameters), parameters]));
  const won = LEVELS.flatMap((_, index) => {
    const best = director.campaign.bestOn(index + 1);
    return best ? { ...best, level: index + 1 } : [];
  });
  if (results.length + won.length === 0) return noResults(text);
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

import { html, nothing } from 'lit';
import {
  noResults,
  outcomeColumn,
  playerColumn,
  RECORDS_ON_START_SCREEN,
  resultsTable,
  type Column,
} from '../../../src/chrome/results-table.ts';
import { levelOf } from '../options.ts';
import { boardsIn, readResults, recordsOn, type MineResult } from '../records.ts';
import type { Board } from '../rules/types.ts';
import type { MineKit } from '../types.ts';
import { describeSize } from './start.ts';

const HISTORY_LENGTH = 100;

/** The best few games on the chosen board. */
export function renderRecords(kit: MineKit): unknown {
  const records = recordsOn(
    kit.options,
    readResults(kit).filter(({ noGuess = false }) => noGuess === kit.options.noGuess),
  ).slice(0, RECORDS_ON_START_SCREEN);
  return records.length > 0 ? boardTable(kit, kit.options, records) : nothing;
}

export function renderResults(kit: MineKit): unknown {
  const { text, store } = kit;
  const results = readResults(kit);
  if (results.length === 0) return noResults(text);
  const section = (heading: string, belongs: (result: MineResult) => unknown) => {
    const games = results.filter(belongs);
    const tables = boardsIn(games).map((board) => boardTable(kit, board, recordsOn(board, games)));
    return games.length > 0 ? [html`<h3>${heading}</h3>`, tables] : nothing;
  };
  const player = store.profiles.current;
  const history = results.filter((result) => player !== undefined && result.player === player);
  return [
    section(text('standardBoards'), (result) => !result.noGuess && levelOf(result)),
    section(text('customBoards'), (result) => !result.noGuess && !levelOf(result)),
    section(text('noGuess'), (result) => result.noGuess),
    history.length > 0 ? historyTable(kit, history) : nothing,
  ];
}

function boardTable(kit: MineKit, board: Board, records: MineResult[]): unknown {
  const { text } = kit;
  const level = levelOf(board);
  const details = [describeSize(kit, board), text('mineCount', { count: board.mines }), density(kit, board)];
  const caption = html`${text(level ?? 'custom')} <small>${details.join(' · ')}</small>`;
  return resultsTable(caption, [playerColumn(text), ...figureColumns(kit)], records);
}

function historyTable(kit: MineKit, history: MineResult[]): unknown {
  const { text } = kit;
  const board = {
    label: text('board'),
    cell: (result: MineResult) => `${describeSize(kit, result)} · ${density(kit, result)}`,
  };
  const tally = text('tally', { count: history.length, wins: history.filter(({ status }) => status === 'won').length });
  return html`<h3>${text('history')}</h3>
    ${resultsTable(tally, [board, ...figureColumns(kit)], history.slice(0, HISTORY_LENGTH))}`;
}

function figureColumns({ text, translator: { number } }: MineKit): Column<MineResult>[] {
  const rate = ({ status, bbbv, timeMs }: MineResult) =>
    status === 'won' && bbbv && timeMs ? number((1000 * bbbv) / timeMs, 2) : '–';
  return [
    outcomeColumn(text),
    { label: text('time'), isNumber: true, cell: ({ timeMs }) => text('seconds', { value: number(timeMs / 1000, 3) }) },
    { label: text('bbbvRate'), isNumber: true, cell: rate },
  ];
}

function density({ translator }: MineKit, { rows, cols, mines }: Board): string {
  return translator.number(mines / (rows * cols), 1, 'percent');
}

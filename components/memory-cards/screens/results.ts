import { html, nothing } from 'lit';
import * as v from 'valibot';
import { textButton } from '../../../src/chrome/buttons.ts';
import { resultsTable } from '../../../src/chrome/results-table.ts';
import { isBuiltIn } from '../decks/deck.ts';
import type { MemoryGame } from '../rules/game.ts';
import type { Deal } from '../rules/types.ts';
import type { MemoryKit } from '../types.ts';
import { renderLearning } from './learning.ts';

const MAX_ROWS = 100;
const ROWS_ON_START_SCREEN = 3;

const detailsSchema = v.object({ deck: v.string(), pairs: v.number(), perfectMoves: v.number(), seed: v.string() });

interface Row {
  name: string;
  moves: number;
  isYours?: boolean;
}

/** A game for two sets no record. */
export function resultOf(kit: MemoryKit, game: MemoryGame): object | undefined {
  const { deck, players } = game.deal;
  return players === 1 ? { deck, seed: kit.session.playthrough!.seed, ...game.figures() } : undefined;
}

/** The built-in decks share their results. A page's own deck has its own. */
function localResults({ store }: MemoryKit, { deck }: Deal) {
  return store.results
    .all(detailsSchema)
    .filter((result) => (isBuiltIn(deck) ? isBuiltIn(result.deck) : result.deck === deck));
}

function ranking(kit: MemoryKit, deal: Deal, limit: number): unknown {
  const { text, session, store, director } = kit;
  const finished = session.isOver && deal.players === 1 ? session.playthrough : undefined;
  const player = store.profiles.current;
  const yours = finished && {
    name: text('yourResult') + (player ? ` (${player})` : ''),
    moves: finished.moveCount,
    isYours: true,
  };
  const others = localResults(kit, deal).filter(
    ({ pairs, seed, timeMs }) => pairs === deal.pairs && !(seed === finished?.seed && timeMs === finished.clock.read()),
  );
  const all: Row[] = [
    ...(yours ? [yours] : []),
    ...(director.rivals.contents ?? []).filter(({ pairs = deal.pairs }) => pairs === deal.pairs),
    ...others.map((result) => ({ name: result.player ?? text('anonymous'), moves: result.moveCount })),
  ].sort((a, b) => a.moves - b.moves);
  const rows = all.filter((row, index) => index < limit || row.isYours);
  if (rows.length === 0) return undefined;
  return resultsTable(
    text('pairCount', { count: deal.pairs }),
    [
      { label: text('place'), cell: (row) => all.findIndex(({ moves }) => moves === row.moves) + 1 },
      { label: text('player'), cell: ({ name }) => name },
      { label: text('moves'), isNumber: true, cell: ({ moves }) => text('moveCount', { count: moves }) },
    ],
    rows,
    (row) => (row.isYours ? 'highlighted yours' : row.moves === yours?.moves ? 'highlighted' : undefined),
  );
}

export function renderRecords(kit: MemoryKit): unknown {
  return (kit.director.canDeal && ranking(kit, kit.director.nextDeal(), ROWS_ON_START_SCREEN)) || nothing;
}

export function renderResults(kit: MemoryKit): unknown {
  const { text, session, store, director, translator } = kit;
  const game = session.playthrough?.position;
  const deal = game?.deal ?? director.nextDeal();
  const history = localResults(kit, deal).filter(
    ({ deck, player }) => deck === deal.deck && player === store.profiles.current,
  );
  const { problem } = director.rivals;
  return [
    renderLearning(kit, session.isOver && deal.players === 1 ? game : undefined, history),
    problem ? html`<p class="field-error">${translator.explain(problem)}</p>` : nothing,
    ranking(kit, deal, MAX_ROWS) ?? html`<p class="remark">${text('noResults')}</p>`,
    session.isOver
      ? textButton(text('backToStart'), { action: 'back-to-start', isPrimary: true, press: () => kit.dealer.goHome() })
      : nothing,
  ];
}

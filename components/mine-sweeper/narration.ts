import { clamp } from '../../src/board/geometry.ts';
import { isSameCell } from '../../src/game/cells.ts';
import type { Cell } from '../../src/game/rules.ts';
import type { MineKey } from './messages/en.ts';
import type { MineGame } from './rules/game.ts';
import { Face, type Effect } from './rules/types.ts';
import type { Analysis } from './solver/index.ts';
import type { MineKit } from './types.ts';

const FACE_NAMES = Object.keys(Face) as (keyof typeof Face & MineKey)[];

/** Only a certainty is 0 or 100. */
export const percentOf = (chance: number) => (chance % 1 ? clamp(Math.round(chance * 100), 1, 99) : chance * 100);

/** For a screen reader: what a cell shows, and where it is. */
export function describeCell({ text, director }: MineKit, game: MineGame, cell: Cell, suggested?: Cell): string {
  const face = game.faceAt(cell.row, cell.col);
  const name = face === Face.hidden && isSameCell(cell, suggested) ? 'suggested' : FACE_NAMES[face - Face.hidden];
  const state = name ? text(name) : face === 0 ? text('empty') : String(face);
  const chance =
    director.showsOdds && game.outcome === 'playing' ? director.analysis?.probabilityAt(cell.row, cell.col) : undefined;
  const odds = chance === undefined ? '' : ` ${percentOf(chance)}%`;
  return text('cellLabel', { state: state + odds, row: cell.row + 1, col: cell.col + 1 });
}

export function narrate(kit: MineKit, effects: Effect[], game: MineGame): string {
  const { text } = kit;
  const last = effects.at(-1)!;
  const count = effects.reduce((sum, effect) => sum + (effect.kind === 'opened' ? effect.count : 0), 0);
  const sentences = [
    `${describeCell(kit, game, last.kind === 'opened' ? last.from : last.cell)}.`,
    (count > 1 || (last.kind === 'opened' && kit.session.playthrough?.moves.at(-1)?.action === 'chord')) &&
      text('opened', { count }),
    last.kind === 'marked' && `${text('minesLeft')}: ${game.minesLeft}.`,
    game.outcome !== 'playing' && text(game.outcome === 'won' ? 'youWon' : 'youLost'),
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeReason({ text, session }: MineKit, { mineProbability, proof, isEstimate }: Analysis): string {
  if (mineProbability === 0 && !session.playthrough?.position.isUnderway) return text('safeToStart');
  if (mineProbability === 0) return text(proof.length > 0 ? 'safeByNumbers' : 'safeByCount');
  return text(isEstimate ? 'riskEstimated' : 'risk', { chance: `${percentOf(mineProbability)}%` });
}

/** The solver does not trust flags, so it may name a cell that has one. */
export function describeHint(kit: MineKit, analysis: Analysis): string {
  const isFlagged = kit.session.playthrough?.position.cellAt(analysis.best.row, analysis.best.col) === 'flag';
  return describeReason(kit, analysis) + (isFlagged ? ` ${kit.text('removeFlag')}` : '');
}

/** Of the position before a loss. */
export function describeVerdict({ text }: MineKit, { mineProbability, isEstimate }: Analysis): string {
  return text(mineProbability === 0 ? 'hadSafeMove' : isEstimate ? 'noSafeMoveNearby' : 'noSafeMove');
}

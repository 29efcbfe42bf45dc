import type { Cell } from '../../src/game/rules.ts';
import type { BlastGame } from './rules/game.ts';
import type { Effect, Tile } from './rules/types.ts';
import type { BlastKit } from './types.ts';

/** Colours go by their symbols, which a theme cannot change. */
export const colorName = ({ text }: BlastKit, color: number) => text('symbols').split('\n')[color];

function tileName(kit: BlastKit, { color, special, hue }: Tile): string {
  return special ? kit.text(`${special}Tile`, { symbol: colorName(kit, hue ?? 0) }) : colorName(kit, color!);
}

export function describeCell(kit: BlastKit, game: BlastGame, { row, col }: Cell, groupSize: number): string {
  const tile = game.tileAt(row, col);
  const group = groupSize >= game.deal.minGroup ? `, ${kit.text('groupOf', { count: groupSize })}` : '';
  return kit.text('cellLabel', {
    state: tile ? tileName(kit, tile) + group : kit.text('hole'),
    row: row + 1,
    col: col + 1,
  });
}

export function describeEnding({ text }: BlastKit, { outcome, lossReason }: BlastGame): string {
  return text(outcome === 'won' ? 'youWon' : lossReason === 'stuck' ? 'stuck' : 'outOfMoves');
}

export function narrate(kit: BlastKit, effects: Effect[], game: BlastGame): string {
  const { text } = kit;
  const burns = effects.filter((effect) => effect.kind === 'burn');
  const count = burns.reduce((sum, { tiles }) => sum + tiles.length, 0);
  const others = effects.map((effect) => {
    if (effect.kind === 'forge') return text('forged', { tile: tileName(kit, effect.placed.tile) });
    return (effect.kind === 'swap' || effect.kind === 'shuffle') && text(effect.kind);
  });
  const sentences = [
    count > 0 && text('burned', { count }),
    ...others,
    text('standing', { score: game.score, target: game.deal.target, count: game.movesLeft }),
    game.outcome !== 'playing' && describeEnding(kit, game),
  ];
  return sentences.filter(Boolean).join(' ');
}

import type { Cell } from '../../src/game/rules.ts';
import type { Face } from './decks/deck.ts';
import type { MemoryGame } from './rules/game.ts';
import type { Card, Effect } from './rules/types.ts';
import type { MemoryKit } from './types.ts';

const NAME_ORDER = ['en', 'ru', 'fi', 'ja'];

export const faceOf = ({ director }: MemoryKit, { pair, side }: Card): Face => director.deck!.pairs[pair][side];

export function nameOf(kit: MemoryKit, card: Card): string {
  const { picture, text, alt } = faceOf(kit, card);
  const builtIn = picture?.names.split('|')[NAME_ORDER.indexOf(kit.translator.language)];
  return builtIn ?? alt ?? text ?? kit.text('picture', { number: card.pair + 1 });
}

export const playerName = ({ text }: MemoryKit, player: number) => text('playerNumber', { number: player + 1 });

export function describeCell(kit: MemoryKit, game: MemoryGame, cell: Cell): string {
  const place = game.placeOf(cell);
  const state = place === undefined ? 'gap' : game.stateAt(place);
  const name = state === 'up' || state === 'matched' ? nameOf(kit, game.cards[place!]) : '';
  return kit.text('cellLabel', {
    state: state === 'up' ? name : kit.text(state, { name }),
    row: cell.row + 1,
    col: cell.col + 1,
  });
}

export function describeEnding(kit: MemoryKit, game: MemoryGame): string {
  if (game.deal.players === 1) return kit.text('youWon');
  if (game.outcome === 'draw') return kit.text('nobodyWon');
  return kit.text('wins', { name: playerName(kit, game.pairsOf(0) > game.pairsOf(1) ? 0 : 1) });
}

export function narrate(kit: MemoryKit, effects: Effect[], game: MemoryGame): string {
  const { text } = kit;
  const { pairs, players } = game.deal;
  const describe = ({ state, places }: Effect) => {
    if (state === 'up') return `${nameOf(kit, game.cards[places[0]])}.`;
    return state === 'down' ? text('turnedBack') : text('pairFound', { found: game.finders.size, pairs });
  };
  const sentences = [
    ...effects.map(describe),
    game.hasMissed && text('missed'),
    game.hasMissed && players === 2 && text('toPlay', { name: playerName(kit, game.player) }),
    game.outcome !== 'playing' && describeEnding(kit, game),
  ];
  return sentences.filter(Boolean).join(' ');
}

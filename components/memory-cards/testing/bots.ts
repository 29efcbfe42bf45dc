import { Random } from '../../../src/game/random.ts';
import { MemoryGame } from '../rules/game.ts';

/** Plays a whole game, seeing only the cards that it turns, and remembering the last `span` of them. */
export function playByMemory(pairs, seed, span = Infinity) {
  const game = new MemoryGame({ deck: 'flowers', deckSize: 18, pairs, players: 1, isShuffled: true }, seed);
  const random = Random.seeded(`bot ${seed}`);
  let memory = [];
  const turn = (place) => {
    game.play({ row: Math.floor(place / game.size.cols), col: place % game.size.cols });
    memory = [...memory.filter((seen) => seen.place !== place), { place, pair: game.cards[place].pair }].slice(-span);
    return memory.at(-1);
  };
  const partnerOf = (card) => memory.find(({ place, pair }) => pair === card.pair && place !== card.place);
  const guess = () => {
    const down = game.cards.map((_, place) => place).filter((place) => game.stateAt(place) === 'down');
    const unknown = down.filter((place) => !memory.some((seen) => seen.place === place));
    return unknown[random.below(unknown.length)];
  };
  while (game.outcome === 'playing') {
    game.play({ turnBack: true });
    memory = memory.filter(({ place }) => game.stateAt(place) === 'down');
    const first = turn(memory.find(partnerOf)?.place ?? guess());
    turn(partnerOf(first)?.place ?? guess());
  }
  return game;
}

const BOTS = { 'Elephant bot': 40, 'Raven bot': 12, 'Fox bot': 7, 'Rabbit bot': 4, 'Goldfish bot': 2 };

/** The rows of the arcade's results file. */
export function botResults() {
  return [4, 6, 8, 12, 18].flatMap((pairs) =>
    Object.entries(BOTS).map(([name, span]) => ({
      name,
      moves: playByMemory(pairs, `${name} ${pairs}`, span).moveCount,
      pairs,
    })),
  );
}

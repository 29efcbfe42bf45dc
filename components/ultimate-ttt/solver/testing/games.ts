import { Random } from '../../../../src/game/random.ts';
import type { Cell } from '../../../../src/game/rules.ts';
import { TttGame } from '../../rules/game.ts';
import type { Mode } from '../../rules/types.ts';
import { Bitboards, toCell } from '../bitboards.ts';

export function gameAfter(mode: Mode, moves: readonly Cell[]): TttGame {
  const game = new TttGame({ mode });
  for (const move of moves) if (!game.play(move)) throw new Error(`${JSON.stringify(move)} is illegal`);
  return game;
}

/** The moves of a whole game of ultimate, played at random. */
export function randomGame(seed: string): Cell[] {
  const random = Random.seeded(seed);
  const position = new Bitboards();
  const cells: Cell[] = [];
  while (!position.isOver) {
    const moves = position.legalMoves();
    const move = moves[random.below(moves.length)];
    position.play(move);
    cells.push(toCell(move));
  }
  return cells;
}

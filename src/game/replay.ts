import { Playthrough } from './playthrough.ts';
import type { GameTypes, Outcome, Rules } from './rules.ts';

/** How a game stands. Each game adds figures of its own. */
export interface Summary {
  status: Outcome;
  moveCount: number;
  timeMs: number;
  assisted: boolean;
  /** Present when the player had tried this seeded deal before. */
  repeat?: true;
}

/** What `replay` gives in every game. */
export interface Replayed extends Summary {
  seed: string;
}

export function summarise<Game extends GameTypes>(playthrough: Playthrough<Game>): Summary {
  const { position, moveCount, clock, assisted, repeat } = playthrough;
  return {
    ...position.figures(),
    status: position.outcome,
    moveCount,
    timeMs: clock.read(),
    assisted,
    ...(repeat && { repeat }),
  };
}

/** Plays a save through to its last move. Throws an `Error` that names what is wrong with a bad one. */
export function replaySave<Game extends GameTypes>(rules: Rules<Game>, text: string): [Replayed, Game['position']] {
  const playthrough = Playthrough.restore(rules, text);
  playthrough.step(Infinity);
  return [{ ...summarise(playthrough), seed: playthrough.seed }, playthrough.position];
}

import type { Summary } from '../game/replay.ts';

export type ErrorCode =
  'bad-attribute' | 'bad-save' | 'bad-data' | 'fetch-failed' | 'storage-unavailable' | 'unsupported';

export interface GameEventDetails<Move = object, Figures = object> {
  'game-start': null;
  'game-move': { move: Move };
  'game-end': Summary & Figures;
  'game-error': { code: ErrorCode; message: string };
}

export type GameEventMap<Move = object, Figures = object> = {
  [Type in keyof GameEventDetails]: CustomEvent<GameEventDetails<Move, Figures>[Type]>;
};

declare global {
  // They bubble, so any element, and the document, may listen.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

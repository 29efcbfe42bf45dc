import type { BoardView } from '../board/board-view.ts';
import type { Control } from '../chrome/toolbar.ts';
import type { GameTypes, Rules } from '../game/rules.ts';
import type { Kit } from './kit.ts';
import type { CommonOptions, OptionRules } from './settings.ts';
import type { Note } from './sound.ts';
import type { Translations } from './translator.ts';

/** The types that one game brings to the element. */
export interface ElementTypes extends GameTypes {
  options: CommonOptions;
  /** Its own message keys. They include `title` and `intro`. */
  message: string;
  view: BoardView<GameTypes>;
  director: Director;
}

/** All that the kit needs to know about one game. */
export interface Definition<Game extends ElementTypes> extends OptionRules<Game['options']> {
  /** Mapped, so that TypeScript compares the members, and not the rules' types with the element's wider ones. */
  rules: Readonly<Rules<Game>>;
  messages: Translations<Game['message']>;
  /** Toolbar buttons besides those that every game has. */
  controls: readonly Control[];
  dealFrom(options: Game['options'], kit: Kit<Game>): Game['deal'];
  /** Adds what the log needs to know about the switches in force. */
  completeMove?(move: Game['move'], options: Game['options']): Game['move'];
  /** What to keep of a finished game, besides its outcome, time and player. `undefined` keeps nothing. */
  resultOf(kit: Kit<Game>, position: Game['position']): object | undefined;
  soundOf(effects: Game['effect'][]): Note[];
  /** What a move did, for a screen reader. */
  narrate(kit: Kit<Game>, effects: Game['effect'][], position: Game['position']): string;
  createView(kit: Kit<Game>): Game['view'];
  createDirector(kit: Kit<Game>): Game['director'];
  createScreens(kit: Kit<Game>): Screens;
}

/** What a game does between moves: an opponent, hints, boosters, a deck. The kit calls those hooks that it has. */
export interface Director {
  /** Values for internal settings, which the page gave in some other way than a property. */
  readonly pageOptions?: Record<string, unknown>;
  /** While false, a new game waits. */
  readonly canDeal?: boolean;
  /** While false, `play` and the player's hands are refused. */
  readonly takesMoves?: boolean;
  /** How many moves an undo takes back. By default, the last one. */
  readonly undoCount?: number;
  /** A saved game is about to go on the table. Throws a `Problem` to refuse it. */
  admit?(playthrough: object, isRestored: boolean): void;
  /** The position is another one, went back, or was paused or resumed. */
  jumped?(): void;
  /** A move is complete. */
  moved?(ending?: { isFirst: boolean }): void;
  /** The game on the table is about to be left, for another deal or for the start screen. */
  leaving?(next?: object): void;
  /** For the toolbar's button. */
  hint?(): unknown;
}

/** A game's own pieces of the chrome. Each gives something that Lit can render. */
export interface Screens {
  /** The fields of the start screen. */
  choices(): unknown;
  /** The best results for those choices. */
  records(): unknown;
  /** The row of figures above the board. */
  stats(): unknown;
  /** The strip below the board, during play. */
  tools(): unknown;
  /** Takes the strip over, whenever it gives anything. */
  footer?(): unknown;
  /** The same strip after the end: a headline and figures. */
  ending(): unknown;
  /** Buttons beside that. By default, one that plays again. */
  endActions?(): unknown;
  /** A dialog that the director may show at the end. */
  finale?(): [title: string, body: unknown];
  /** Its own fields in the options dialog. */
  options?(): unknown;
  results(): unknown;
  help(): unknown;
}

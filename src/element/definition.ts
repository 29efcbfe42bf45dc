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
}

/** All that the kit needs to know about one game. */
export interface Definition<Game extends ElementTypes> extends OptionRules<Game['options']> {
  rules: Rules<Game>;
  messages: Translations<Game['message']>;
  /** Toolbar buttons besides those that every game has. */
  controls: readonly Control[];
  dealFrom(options: Game['options']): Game['deal'];
  /** Adds what the log needs to know about the switches in force. */
  completeMove?(move: Game['move'], options: Game['options']): Game['move'];
  /** What to keep of a finished game, besides its outcome, time and player. */
  resultOf(kit: Kit<Game>, position: Game['position']): object;
  soundOf(effects: Game['effect'][]): Note[];
  /** What a move did, for a screen reader. */
  narrate(kit: Kit<Game>, effects: Game['effect'][], position: Game['position']): string;
  createView(kit: Kit<Game>): Game['view'];
  createScreens(kit: Kit<Game>): Screens;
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
  /** The same strip after the end: a headline and figures. */
  ending(): unknown;
  options(): unknown;
  results(): unknown;
  help(): unknown;
}

import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement, POSITION } from '../../src/element/game-element.ts';
import { numberAttribute as converter } from '../../src/element/setting-kinds.ts';
import styles from './blast-board.scss?inline';
import { definition } from './definition.ts';
import type { BlastBoardFigures } from './rules/index.ts';
import type { Move, Special } from './rules/types.ts';
import type { BlastElementTypes } from './types.ts';

export interface BlastBoardCell {
  /** From 0, or `null` on a super tile or a crate. */
  color: number | null;
  special: Special | null;
}

export type { Status as GameStatus } from '../../src/element/session.ts';

export type { BlastBoardFigures };
export type BlastBoardMove = Move;
export type BlastBoardOptions = Readonly<BlastElementTypes['options']>;
export type BlastBoardEventMap = GameEventMap<BlastBoardMove, BlastBoardFigures>;

/**
 * A blast puzzle, with free play and a campaign.
 *
 * @tag blast-board
 */
export class BlastBoard extends GameElement<BlastElementTypes, { move: BlastBoardMove; figures: BlastBoardFigures }> {
  static override styles = [GameElement.styles, unsafeCSS(styles)];

  /** A campaign level, 1 to 30, which brings its own values for the other attributes. Unset: free play. */
  @property({ converter }) level?: number | null;

  /** 2 to 50. Unset: 9. */
  @property({ converter }) rows?: number | null;

  /** 2 to 50. Unset: 9. */
  @property({ converter }) cols?: number | null;

  /** 2 to 8. Unset: 5. */
  @property({ converter }) colors?: number | null;

  /** The smallest group that burns: 2 to 10, and at most the number of cells. Unset: 2. */
  @property({ converter, attribute: 'min-group' }) minGroup?: number | null;

  /** How often a board with no move is shuffled: 0 to 99. Unset: 3. */
  @property({ converter }) shuffles?: number | null;

  /** The score that wins, from 1. Unset: 3400. */
  @property({ converter }) target?: number | null;

  /** The moves allowed, from 1. Unset: 20. */
  @property({ converter, attribute: 'max-moves' }) maxMoves?: number | null;

  /** How far a bomb reaches: 1 to 10. Unset: 1. */
  @property({ converter, attribute: 'blast-radius' }) blastRadius?: number | null;

  /** A larger group than this leaves a super tile: from 2. Unset: 4. */
  @property({ converter, attribute: 'super-size' }) superSize?: number | null;

  /** Bomb boosters: 0 to 99. Unset: 2. */
  @property({ converter }) bombs?: number | null;

  /** Teleport boosters: 0 to 99. Unset: 2. */
  @property({ converter }) teleports?: number | null;

  constructor() {
    super(definition);
  }

  /** The points so far. */
  get score(): number {
    return this[POSITION]?.score ?? 0;
  }

  /** The moves still allowed. Boosters cost none. */
  get movesLeft(): number {
    return this[POSITION]?.movesLeft ?? this.options.maxMoves;
  }

  /** The shuffles still allowed. A board with no move uses one by itself. */
  get shufflesLeft(): number {
    return this[POSITION]?.shufflesLeft ?? this.options.shuffles;
  }

  /**
   * `{color, special}`, or `null` for a hole. `color` counts from 0, and is `null` on a super tile or a crate.
   * `special` is `null`, `'row'`, `'column'`, `'bomb'`, `'color'`, `'board'` or `'crate'`.
   */
  cellAt(row: number, col: number): BlastBoardCell | null {
    const tile = this[POSITION]?.tileAt(row, col);
    return tile ? { color: tile.color, special: tile.special } : null;
  }
}

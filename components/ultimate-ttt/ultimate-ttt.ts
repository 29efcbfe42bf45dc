import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement, KIT, POSITION } from '../../src/element/game-element.ts';
import { isOnBoard } from '../../src/game/cells.ts';
import type { Cell } from '../../src/game/rules.ts';
import { definition } from './definition.ts';
import type { UltimateTttFigures } from './rules/index.ts';
import type { Mark } from './rules/types.ts';
import type { TttElementTypes } from './types.ts';
import styles from './ultimate-ttt.scss?inline';

export type { Status as GameStatus } from '../../src/element/session.ts';

export type { UltimateTttFigures };
export type UltimateTttMove = Cell;
export type UltimateTttCell = Mark;
export type UltimateTttOptions = Readonly<TttElementTypes['options']>;
export type UltimateTttEventMap = GameEventMap<UltimateTttMove, UltimateTttFigures>;

/**
 * Classic and ultimate tic-tac-toe, for two people or against the CPU.
 *
 * @tag ultimate-ttt
 */
export class UltimateTtt extends GameElement<TttElementTypes, { move: UltimateTttMove; figures: UltimateTttFigures }> {
  static override styles = [GameElement.styles, unsafeCSS(styles)];

  /** `ultimate` (the default) or `classic`. */
  @property() mode?: 'ultimate' | 'classic' | null;

  /** `human` (the default), or the CPU's level: `easy`, `medium` or `hard`. */
  @property() opponent?: 'human' | 'easy' | 'medium' | 'hard' | null;

  /** The CPU's mark: `o` (the default) or `x`. */
  @property({ attribute: 'cpu-plays' }) cpuPlays?: 'x' | 'o' | null;

  /** The name of whoever plays X, of up to 40 characters. */
  @property({ attribute: 'player-x' }) playerX?: string | null;

  /** The name of whoever plays O, of up to 40 characters. */
  @property({ attribute: 'player-o' }) playerO?: string | null;

  constructor() {
    super(definition);
  }

  /** The side to play: `'x'` or `'o'`. */
  get turn(): 'x' | 'o' {
    return this[POSITION]?.turn ?? 'x';
  }

  /** `'x'`, `'o'` or `null`. */
  get winner(): 'x' | 'o' | null {
    return this[POSITION]?.winner ?? null;
  }

  /** An array of `{row, col}`, empty once the game is over. */
  get legalMoves(): UltimateTttMove[] {
    return this[POSITION]?.legalMoves.map(({ row, col }) => ({ row, col })) ?? [];
  }

  /** `'x'`, `'o'` or `null`. */
  cellAt(row: number, col: number): UltimateTttCell | null {
    const position = this[POSITION];
    return position && isOnBoard(position.size, { row, col }) ? position.cellAt(row, col) : null;
  }

  /**
   * Shows the full-strength move, and gives a promise of its `{row, col}`. It thinks for `options.timeMs`: 500 by
   * default, and 60,000 at most. `null` if there is no game, or the position changes first.
   */
  hint(options?: { timeMs?: number }): Promise<UltimateTttMove | null> {
    return this[POSITION] ? this[KIT].director.hint(options?.timeMs) : Promise.resolve(null);
  }
}

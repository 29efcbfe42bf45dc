import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement } from '../../src/element/game-element.ts';
import { isOnBoard } from '../../src/game/cells.ts';
import type { Cell } from '../../src/game/rules.ts';
import { definition } from './definition.ts';
import type { Opponent } from './options.ts';
import type { Mark, Mode } from './rules/types.ts';
import type { TttElementTypes } from './types.ts';
import styles from './ultimate-ttt.scss?inline';

export type { Status as GameStatus } from '../../src/element/session.ts';

export type UltimateTttMove = Cell;
export type UltimateTttCell = Mark;
export type UltimateTttOptions = Readonly<TttElementTypes['options']>;
export type UltimateTttEventMap = GameEventMap<UltimateTttMove>;

/**
 * Classic and ultimate tic-tac-toe, for two people or against the CPU.
 *
 * @tag ultimate-ttt
 */
export class UltimateTtt extends GameElement<TttElementTypes, { move: UltimateTttMove; figures: object }> {
  static override styles = [GameElement.styles, unsafeCSS(styles)];

  /** `ultimate` (the default) or `classic`. */
  @property() mode?: Mode | null;

  /** `human` (the default), or the CPU's level: `easy`, `medium` or `hard`. */
  @property() opponent?: Opponent | null;

  /** The CPU's mark: `o` (the default) or `x`. */
  @property({ attribute: 'cpu-plays' }) cpuPlays?: Mark | null;

  /** The name of whoever plays X. */
  @property({ attribute: 'player-x' }) playerX?: string | null;

  /** The name of whoever plays O. */
  @property({ attribute: 'player-o' }) playerO?: string | null;

  constructor() {
    super(definition);
  }

  /** The side to play: `'x'` or `'o'`. */
  get turn(): Mark {
    return this.position?.turn ?? 'x';
  }

  /** `'x'`, `'o'` or `null`. */
  get winner(): Mark | null {
    return this.position?.winner ?? null;
  }

  /** An array of `{row, col}`, empty once the game is over. */
  get legalMoves(): Cell[] {
    return this.position?.legalMoves.map(({ row, col }) => ({ row, col })) ?? [];
  }

  /** `'x'`, `'o'` or `null`. */
  cellAt(row: number, col: number): Mark | null {
    const { position } = this;
    return position && isOnBoard(position.size, { row, col }) ? position.cellAt(row, col) : null;
  }

  /** The full-strength move for the side to play, after `timeMs` of thinking (500; at most 60,000). `null` if there is none. */
  hint(options?: { timeMs?: number }): Promise<Cell | null> {
    return this.position ? this.kit.director.hint(options?.timeMs) : Promise.resolve(null);
  }
}

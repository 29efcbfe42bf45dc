import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import { isOnBoard } from '../../src/game/cells.ts';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement, KIT, POSITION, VIEW } from '../../src/element/game-element.ts';
import { numberAttribute } from '../../src/element/setting-kinds.ts';
import type { Cell } from '../../src/game/rules.ts';
import { definition } from './definition.ts';
import styles from './mine-sweeper.scss?inline';
import type { MineSweeperFigures } from './rules/index.ts';
import type { CellState } from './rules/types.ts';
import type { Hint } from './teaching/coach.ts';
import type { MineElementTypes } from './types.ts';

export type { Status as GameStatus } from '../../src/element/session.ts';

export interface MineSweeperMove extends Cell {
  readonly action: 'open' | 'mark' | 'chord';
}

export type { MineSweeperFigures };
export type MineSweeperCell = CellState;
export type MineSweeperHint = Hint;
export type MineSweeperOptions = Readonly<MineElementTypes['options']>;
export type MineSweeperEventMap = GameEventMap<MineSweeperMove, MineSweeperFigures>;

/**
 * Minesweeper, from 2 × 2 to a million cells a side.
 *
 * @tag mine-sweeper
 */
export class MineSweeper extends GameElement<MineElementTypes, { move: MineSweeperMove; figures: MineSweeperFigures }> {
  static override styles = [GameElement.styles, unsafeCSS(styles)];

  // Declared, so that Lit keeps a zoom that was set before the definition loaded.
  static override properties = { zoom: { attribute: false, noAccessor: true } };

  /** `beginner` (9 × 9 with 10 mines, the default), `intermediate` (16 × 16, 40) or `expert` (16 × 30, 99). */
  @property() level?: 'beginner' | 'intermediate' | 'expert' | null;

  /** Overrides the level's rows: 2 to 1,000,000. */
  @property({ converter: numberAttribute }) rows?: number | null;

  /** Overrides the level's columns: 2 to 1,000,000. */
  @property({ converter: numberAttribute }) cols?: number | null;

  /** Overrides the level's mines: from 2 to one less than the cells. Above 100 million cells, at least 12% of them. */
  @property({ converter: numberAttribute }) mines?: number | null;

  /** `opening` (the default) keeps the first open's neighbours clear too, and `safe` that cell only. */
  @property({ attribute: 'first-click' }) firstClick?: 'opening' | 'safe' | null;

  /** Marks cycle from flag to none. */
  @property({ attribute: 'no-question-marks', type: Boolean }) noQuestionMarks = false;

  /** A left click on a number does nothing. */
  @property({ attribute: 'no-click-chord', type: Boolean }) noClickChord = false;

  /** Boards that logic alone can finish: up to 100 × 100 and 25% mines. */
  @property({ attribute: 'no-guess', type: Boolean }) noGuess = false;

  /** `canvas` (the default) or `webgl`. Without WebGL2 the game says so and stays on canvas. */
  @property() renderer?: 'canvas' | 'webgl' | null;

  constructor() {
    super(definition);
  }

  /** CSS pixels to a cell, up to 96. A page may write it. */
  get zoom(): number {
    const view = this[VIEW];
    view.measure();
    return view.camera.viewport.zoom;
  }

  set zoom(zoom: number) {
    if (zoom > 0) this[KIT].view.resize((camera) => camera.hold(Number(zoom)));
  }

  /** `'hidden'`, `'flag'`, `'question'`, 0 to 8, or after the end `'mine'`. `null` off the board. */
  cellAt(row: number, col: number): MineSweeperCell | null {
    const position = this[POSITION];
    return position && isOnBoard(position.size, { row, col }) ? position.cellAt(row, col) : null;
  }

  /**
   * Starts a game on exactly these mines, with no safe first click: text, MBF or RAWVF, as a string or bytes. It throws
   * as `load` does.
   */
  loadBoard(data: string | ArrayBuffer | ArrayBufferView): void {
    this[KIT].director.files.load(data);
  }

  /**
   * Shows the best cell to open, and gives a promise of `{row, col, mineProbability}`, which is exactly 0 for a proven
   * cell. `null` if there is no game, or it changes first.
   */
  hint(): Promise<MineSweeperHint | null> {
    return this[POSITION] ? this[KIT].director.hint() : Promise.resolve(null);
  }

  /** Brings a cell as near to the middle of the view as the board's edges allow. */
  scrollToCell(row: number, col: number): void {
    if (Number.isFinite(row) && Number.isFinite(col)) this[VIEW].scrollTo({ row: row | 0, col: col | 0 });
  }
}

import { unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import { isOnBoard } from '../../src/game/cells.ts';
import type { GameEventMap } from '../../src/element/events.ts';
import { GameElement } from '../../src/element/game-element.ts';
import { numberAttribute } from '../../src/element/setting-kinds.ts';
import type { Cell } from '../../src/game/rules.ts';
import { definition } from './definition.ts';
import styles from './mine-sweeper.scss?inline';
import type { Level } from './options.ts';
import type { CellState } from './rules/types.ts';
import type { Hint } from './teaching/coach.ts';
import type { MineElementTypes } from './types.ts';

export type { Status as GameStatus } from '../../src/element/session.ts';

export interface MineSweeperMove extends Cell {
  readonly action: 'open' | 'mark' | 'chord';
}

export interface MineSweeperFigures {
  /** The fewest clicks that clear the board. Left out above a million cells. */
  bbbv?: number;
}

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

  /** Unset: `beginner`. */
  @property() level?: Level | null;

  /** Overrides the level's rows. */
  @property({ converter: numberAttribute }) rows?: number | null;

  /** Overrides the level's columns. */
  @property({ converter: numberAttribute }) cols?: number | null;

  /** Overrides the level's mines. */
  @property({ converter: numberAttribute }) mines?: number | null;

  /** What the first open is kept clear of mines: its neighbours too (`opening`, the default), or that cell only. */
  @property({ attribute: 'first-click' }) firstClick?: 'opening' | 'safe' | null;

  /** Marks cycle from flag to none. */
  @property({ attribute: 'no-question-marks', type: Boolean }) noQuestionMarks = false;

  /** A left click on a number does nothing. */
  @property({ attribute: 'no-click-chord', type: Boolean }) noClickChord = false;

  /** Boards that logic alone can finish: up to 100 × 100 and 25% mines. */
  @property({ attribute: 'no-guess', type: Boolean }) noGuess = false;

  /** Canvas 2D (`canvas`, the default) or WebGL2. */
  @property() renderer?: 'canvas' | 'webgl' | null;

  constructor() {
    super(definition);
  }

  /** CSS pixels to a cell. */
  get zoom(): number {
    const view = this.renderedView();
    view.measure();
    return view.camera.viewport.zoom;
  }

  set zoom(zoom: number) {
    if (zoom > 0) this.kit.view.resize((camera) => camera.hold(Number(zoom)));
  }

  /** What the player may know of a cell, or `null` off the board. */
  cellAt(row: number, col: number): CellState | null {
    const { position } = this;
    return position && isOnBoard(position.size, { row, col }) ? position.cellAt(row, col) : null;
  }

  /** Starts a game on exactly these mines: text, MBF or RAWVF. For anything else it throws an `Error`, and the game stays. */
  loadBoard(data: string | ArrayBuffer | ArrayBufferView): void {
    this.kit.director.files.load(data);
  }

  /** The best cell to open, which is also shown with its reason. `null` if there is no game, or it changes first. */
  hint(): Promise<Hint | null> {
    return this.position ? this.kit.director.hint() : Promise.resolve(null);
  }

  /** Brings a cell as near to the middle of the view as the board's edges allow. */
  scrollToCell(row: number, col: number): void {
    if (Number.isFinite(row) && Number.isFinite(col)) this.renderedView().scrollTo({ row: row | 0, col: col | 0 });
  }
}

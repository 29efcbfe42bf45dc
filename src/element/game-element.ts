import { LitElement, unsafeCSS, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { Playthrough } from '../game/playthrough.ts';
import type { BoardSize } from '../game/rules.ts';
import type { Messages } from '../game/text.ts';
import { OPEN_STORE, StorageMixin } from '../storage/storage-mixin.ts';
import type { Definition, ElementTypes } from './definition.ts';
import type { GameEventMap, ListenerMethod, PublicTypes } from './events.ts';
import { Frame } from './frame.ts';
import styles from './game-element.scss?inline';
import { Kit } from './kit.ts';
import type { KitKey } from './messages/index.ts';
import type { Status } from './session.ts';

// What a game's own class needs, under keys that no page can name, and so none can come to rely on.
/** @internal */
export const KIT = Symbol();
/** @internal */
export const POSITION = Symbol();
/** @internal */
export const VIEW = Symbol();

/**
 * The attributes, methods and events that every game has.
 *
 * @attr {'en' | 'ru' | 'fi' | 'ja' | string} lang - `en`, `ru`, `fi` or `ja`, with any region. Others give English. Unset: the nearest above.
 *
 * @fires game-start - Each new deal, and `load`.
 * @fires game-move - Each accepted move. `detail` is `{move}`, as `play` takes it.
 * @fires game-end - Each ending. `detail` is `{status, moveCount, timeMs, assisted}` and the game's own figures.
 * @fires game-error - A bad attribute, save or file, or a refusal by the browser. `detail` is `{code, message}`.
 *
 * @slot title - Replaces the game's name.
 * @slot help - Replaces the help text.
 * @slot end - Shown when a game has ended.
 *
 * @csspart frame - The whole game.
 * @csspart header - The row with the title and the toolbar.
 * @csspart toolbar - The row of buttons.
 * @csspart button - Every button.
 * @csspart stats - The row of figures.
 * @csspart board - The box around the canvas.
 * @csspart footer - The row below the board: tools during play, and then the ending.
 * @csspart dialog - Any dialog.
 * @csspart start - The start screen.
 * @csspart results - Any list of results.
 */
export abstract class GameElement<
  Game extends ElementTypes,
  Public extends PublicTypes = PublicTypes,
> extends StorageMixin(LitElement) {
  static override styles: CSSResultGroup = unsafeCSS(styles);

  /** `light`, `dark` or `system`. Unset: the page's `color-scheme`. */
  @property() theme?: 'light' | 'dark' | 'system' | null;

  /** `full` or `reduced`. Unset: the system preference. */
  @property() motion?: 'full' | 'reduced' | null;

  /**
   * Any text. The same seed, options and moves give the same game in every browser. `daily` is the UTC date. Only the
   * first try counts in results. Unset: a fresh deal each game.
   */
  @property() seed?: string | null;

  /** Skips the start screen. A saved game comes first. */
  @property({ type: Boolean }) autostart = false;

  /**
   * The toolbar buttons to show, out of `home new undo hint pause options results help fullscreen`. Unset: all that the
   * game has.
   */
  @property() controls?: string | null;

  /** No sound. */
  @property({ type: Boolean }) muted = false;

  /** Replaces any text, by its key. */
  @property({ attribute: false }) messages?: Partial<Messages<Game['message'] | KitKey>> | null;

  declare addEventListener: ListenerMethod<
    this,
    GameEventMap<Public['move'], Public['figures']>,
    AddEventListenerOptions
  >;
  declare removeEventListener: ListenerMethod<
    this,
    GameEventMap<Public['move'], Public['figures']>,
    EventListenerOptions
  >;

  readonly #kit: Kit<Game>;
  readonly #frame: Frame<Game>;
  #isUpdating = false;

  /** @internal */
  constructor(definition: Definition<Game>) {
    super();
    const store = this[OPEN_STORE](definition.rules.name, () => {
      this.#kit.notices.report('storage-unavailable', () => this.#kit.text('storageUnavailable'));
    });
    this.#kit = new Kit(this, definition, store);
    this.#frame = new Frame(this.#kit, definition.createScreens(this.#kit));
  }

  /**
   * `idle` (the start screen), `playing`, `paused`, `won`, `lost` or `draw`. Also a custom state, as in `:state(won)`.
   */
  get status(): Status {
    return this[KIT].session.status;
  }

  /** `{rows, cols}` of the current game, or `null` on the start screen. */
  get boardSize(): BoardSize | null {
    return this[POSITION] ? { ...this[POSITION].size } : null;
  }

  /** Moves made in the current game. */
  get moveCount(): number {
    return this[KIT].session.playthrough?.moveCount ?? 0;
  }

  /** The options in force, from attributes and the player's choices. Its deal is the next game's. */
  get options(): Readonly<Game['options']> {
    this[KIT].settings.refresh();
    return this[KIT].settings.publicValues;
  }

  /** A promise for the moment when the game has painted and nothing is under way. It never rejects. */
  get settled(): Promise<void> {
    return this.#settle();
  }

  /** Starts a game at once, with the options in force. */
  newGame(): void {
    this[KIT].newGame();
  }

  /**
   * As if the player made the move. Returns `false`, and changes nothing, if it is illegal or malformed or the game is
   * not `playing`.
   */
  play(move: Public['move']): boolean {
    const kit = this[KIT];
    kit.dealer.sync();
    const checked = v.safeParse(kit.definition.rules.move, move);
    return checked.success && kit.play(checked.output);
  }

  /** The cell's `DOMRect` in the viewport, or `null` if it is out of the board's view. */
  cellRect(row: number, col: number): DOMRect | null {
    return this[VIEW].cellRect({ row, col });
  }

  /** Returns whether it took a move back. It never rewinds the clock. */
  undo(): boolean {
    this[KIT].dealer.sync();
    return this[KIT].undo();
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this[KIT].setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this[KIT].setPaused(false);
  }

  /** The game as short URL-safe text. On the start screen there is none, and it is empty. */
  save(): string {
    return this[KIT].session.playthrough?.save() ?? '';
  }

  /** Opens what `save` gave. For anything else it throws an `Error` that names the cause, and the game stays. */
  load(text: string): void {
    this[KIT].dealer.load(Playthrough.restore(this.#kit.definition.rules, text));
  }

  /** Its place on the page, and so its slot, may be another one. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal A script may ask about the game before the first update has opened it. */
  protected get [KIT](): Kit<Game> {
    if (!this.hasUpdated) this.#updateNow();
    return this.#kit;
  }

  /** @internal */
  protected get [POSITION](): Game['position'] | undefined {
    if (this.isUpdatePending) this[KIT].dealer.sync();
    return this[KIT].session.playthrough?.position;
  }

  /** @internal The view, with any change that Lit had yet to render in place. */
  protected get [VIEW](): Game['view'] {
    this.#updateNow();
    return this.#kit.view;
  }

  /** While the page is being parsed, its scripts have yet to set properties and listen for errors. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === 'loading') {
      await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
    }
    await super.scheduleUpdate();
  }

  protected override performUpdate(): void {
    this.#kit.outbox.after(() => {
      this.#isUpdating = true;
      try {
        super.performUpdate();
      } finally {
        this.#isUpdating = false;
      }
    });
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const kit = this.#kit;
    kit.dealer.sync();
    kit.translator.detectLanguage();
    kit.notices.setAttributeProblems([...kit.settings.problems, ...this.#frame.setControls(this.controls)]);
  }

  protected override render(): unknown {
    return this.#frame.render();
  }

  #updateNow(): void {
    if (this.isConnected && !this.#isUpdating) this.performUpdate();
  }

  async #settle(): Promise<void> {
    const { session, chores, view } = this.#kit;
    const underWay = () => session.busy ?? chores.busy ?? view.busy;
    do {
      if (this.isConnected) await this.updateComplete.catch(() => undefined);
      view.measure();
      await underWay();
    } while (underWay() ?? (this.isUpdatePending && this.isConnected));
  }
}

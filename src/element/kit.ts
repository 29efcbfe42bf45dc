import type { LitElement } from 'lit';
import * as v from 'valibot';
import { createNode } from '../board/nodes.ts';
import { summarise } from '../game/replay.ts';
import type { Messages } from '../game/text.ts';
import type { Store, StoringElement } from '../storage/storage-mixin.ts';
import { Chores } from './chores.ts';
import { Dealer } from './dealer.ts';
import type { Definition, ElementTypes } from './definition.ts';
import { Forms } from './forms.ts';
import { Notices } from './notices.ts';
import { Outbox } from './outbox.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { FANFARE, Sound } from './sound.ts';
import { Translator } from './translator.ts';

export type DialogName = 'options' | 'results' | 'help' | 'finale';

type Host = LitElement &
  StoringElement & {
    autostart: boolean;
    muted: boolean;
    controls?: string | null;
    messages?: Partial<Messages<string>> | null;
  };

/**
 * The kit as one game sees it. It joins options, storage and the session, and sends each move on to the view,
 * the speaker, the announcer and the page.
 */
export class Kit<Game extends ElementTypes> {
  readonly translator: Translator<Game['message']>;
  readonly settings: Settings<Game['options']>;
  readonly outbox: Outbox;
  readonly notices: Notices;
  readonly sound: Sound;
  readonly session: Session<Game>;
  readonly dealer: Dealer<Game>;
  readonly chores: Chores;
  readonly view: Game['view'];
  readonly director: Game['director'];
  readonly forms: Forms<Game> = new Forms(this);
  readonly announcer = Object.assign(createNode('announcer'), { ariaLive: 'polite' });
  dialog?: DialogName;

  constructor(
    readonly host: Host,
    readonly definition: Definition<Game>,
    readonly store: Store,
  ) {
    this.translator = new Translator(host, definition.messages);
    this.settings = new Settings(host, definition, () => this.director.pageOptions);
    this.outbox = new Outbox(host);
    this.notices = new Notices(host, this.outbox, this.translator.explain);
    this.sound = new Sound(host, () => this.options.muted);
    this.session = new Session(host, this.outbox, {
      jumped: () => {
        if (this.dialog === 'finale') this.dialog = undefined;
        this.view.show(this.session.shown?.position);
        this.director.jumped?.();
      },
      advanced: (effects) => this.view.advance(effects),
      accepted: (move) => this.tellPage(move),
      completed: (effects, ending) => this.conclude(effects, ending),
      changed: () => this.dealer.save(),
      failed: (problem) => {
        this.dealer.keeper.slot?.reject();
        this.dealer.reportBadSave(problem);
      },
    });
    this.dealer = new Dealer(this);
    this.chores = new Chores(host);
    this.view = definition.createView(this);
    this.director = definition.createDirector(this);
  }

  get options(): Readonly<Game['options']> {
    return this.settings.values;
  }

  get text() {
    return this.translator.text;
  }

  get canUndo(): boolean {
    const { status, playthrough } = this.session;
    const hasUndo = this.definition.controls.includes('undo');
    return hasUndo && status !== 'paused' && !!playthrough?.moves.length && this.director.undoCount !== 0;
  }

  /** Takes the player's choices and keeps them. Throws a `Problem` if they are not allowed. */
  choose(...choices: Parameters<Settings<Game['options']>['choose']>): void {
    this.settings.choose(...choices);
    this.dealer.keeper.saveChoices(this.settings.choices);
    this.host.requestUpdate();
  }

  newGame(): void {
    this.outbox.after(() => this.dealer.newGame());
  }

  play(move: Game['move'], at?: number): boolean {
    if (this.director.takesMoves === false) return false;
    return this.session.play(this.definition.completeMove?.(move, this.options) ?? move, at);
  }

  /** A move from the player's own hand. One that does nothing still counts as a click. */
  attempt(move: Game['move'] | undefined, at: number): boolean {
    const { playthrough, status } = this.session;
    if (!playthrough || status !== 'playing') return false;
    const isMade = !!move && this.play(move, at);
    if (!isMade) playthrough.clicks++;
    return isMade;
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.session.undo(this.director.undoCount ?? 1);
    this.announce(this.text('undone'));
    return true;
  }

  /** A hint was given, so the game sets no record. */
  noteAssistance(): void {
    const { playthrough } = this.session;
    if (!playthrough || playthrough.assisted) return;
    playthrough.assisted = true;
    this.dealer.save();
  }

  setPaused(isPaused: boolean): void {
    this.session.setPaused(isPaused);
    this.dealer.keeper.saveClock();
  }

  showDialog(name: DialogName | undefined): void {
    this.dialog = name;
    this.host.requestUpdate();
  }

  /** A new text node each time, so that the same words are spoken again. */
  announce(text: string): void {
    this.announcer.replaceChildren(text);
  }

  private tellPage(logged: Game['move']): void {
    const playthrough = this.session.playthrough!;
    if (playthrough.moves.length === 1 && this.options.seed) {
      const wasTried = this.store.results.noteTry(playthrough.seed, this.definition.dealFrom(this.options, this));
      // After an undo, the earlier try is this very game.
      if (!playthrough.assisted) playthrough.repeat = wasTried;
    }
    const move = v.safeParse(this.definition.rules.move, logged);
    if (move.success) this.outbox.send('game-move', { move: move.output });
  }

  private conclude(effects: Game['effect'][], ending?: { isFirst: boolean }): void {
    const playthrough = this.session.playthrough!;
    const { position, moveCount, clock, assisted, repeat } = playthrough;
    if (effects.length > 0) this.announce(this.definition.narrate(this, effects, position));
    this.sound.play(ending && position.outcome === 'won' ? FANFARE : this.definition.soundOf(effects));
    this.director.moved?.(ending);
    if (!ending || position.outcome === 'playing') return;

    const details = ending.isFirst && !assisted && !repeat && this.definition.resultOf(this, position);
    if (details) {
      this.store.results.add({
        ...details,
        ...{ endedAt: Date.now(), player: this.store.profiles.current },
        ...{ status: position.outcome, moveCount, timeMs: clock.read() },
      });
    }
    this.outbox.send('game-end', { ...summarise(playthrough), status: position.outcome });
  }
}

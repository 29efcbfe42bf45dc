import type { LitElement } from 'lit';
import * as v from 'valibot';
import { createPart } from '../board/geometry.ts';
import { Playthrough } from '../game/playthrough.ts';
import type { Problem } from '../game/problem.ts';
import { freshSeed } from '../game/random.ts';
import { summarise } from '../game/replay.ts';
import { Keeper } from '../storage/keeper.ts';
import type { Store, StoringElement } from '../storage/storage-mixin.ts';
import type { Definition, ElementTypes } from './definition.ts';
import { emit } from './events.ts';
import { Forms } from './forms.ts';
import { Notices } from './notices.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { FANFARE, Sound } from './sound.ts';
import { Translator } from './translator.ts';

type Host = LitElement & StoringElement & { autostart: boolean };

/**
 * The kit as one game sees it. It joins options, storage and the session, and sends each move on to the view,
 * the speaker, the announcer and the page.
 */
export class Kit<Game extends ElementTypes> {
  readonly translator: Translator<Game['message']>;
  readonly settings: Settings<Game['options']>;
  readonly session: Session<Game>;
  readonly notices: Notices;
  readonly sound: Sound;
  readonly forms: Forms<Game> = new Forms(this);
  readonly view: Game['view'];
  readonly announcer = Object.assign(createPart('announcer'), { ariaLive: 'polite' });

  private readonly keeper: Keeper<Game>;
  /** The options behind the game on the table. Unset until there has been a game. */
  private dealtWith?: string;
  private storageKey?: string | null;

  constructor(
    readonly host: Host,
    readonly definition: Definition<Game>,
    readonly store: Store,
  ) {
    this.translator = new Translator(host, definition.messages);
    this.settings = new Settings(host, definition);
    this.notices = new Notices(host, this.translator.explain);
    this.sound = new Sound(host, () => this.options.muted);
    this.session = new Session(host, {
      jumped: () => this.view.show(this.session.shown?.position),
      advanced: (effects) => this.view.advance(effects),
      accepted: (move) => this.tellPage(move),
      completed: (effects, ending) => this.conclude(effects, ending),
      changed: () => this.save(),
      failed: (problem) => {
        this.keeper.slot?.reject();
        this.reportBadSave(problem);
      },
    });
    this.keeper = new Keeper(host, definition.rules);
    this.view = definition.createView(this);
  }

  get options(): Readonly<Game['options']> {
    return this.settings.values;
  }

  get text() {
    return this.translator.text;
  }

  private get isOpen(): boolean {
    return this.keeper.slot !== undefined;
  }

  /** Catches up with the page's attributes: opens the slot that they name, and deals if they call for it. */
  sync(): void {
    const { host, settings } = this;
    settings.refresh();
    if (!host.isConnected) return;
    const isNewKey = !this.isOpen || host.storageKey !== this.storageKey;
    this.storageKey = host.storageKey;
    if (isNewKey || (this.isUntouched && settings.isDealValid)) this.openSlot();
    if (!settings.isDealValid) return;

    const startsByItself = host.autostart && this.dealtWith === undefined;
    const isOutdated = this.session.playthrough && this.isUntouched && this.dealtWith !== settings.dealSignature;
    if (startsByItself || isOutdated) this.newGame();
  }

  /** Takes the player's choices and keeps them. Throws a `Problem` if they are not allowed. */
  choose(...choices: Parameters<Settings<Game['options']>['choose']>): void {
    this.settings.choose(...choices);
    this.keeper.slot?.update({ choices: this.settings.choices });
    this.host.requestUpdate();
  }

  newGame(): void {
    const { seed = freshSeed() } = this.options;
    const dated = seed.toLowerCase() === 'daily' ? new Date().toISOString().slice(0, 10) : seed;
    this.start(new Playthrough(this.definition.rules, this.definition.dealFrom(this.options), dated));
  }

  /** Starts a game that came from outside, and so sets no records. */
  load(playthrough: Playthrough<Game>): void {
    playthrough.assisted = true;
    this.start(playthrough);
    this.save();
  }

  goHome(): void {
    this.session.begin(undefined);
    this.keeper.replace(undefined);
  }

  play(move: Game['move'], at?: number): boolean {
    return this.session.play(this.definition.completeMove?.(move, this.options) ?? move, at);
  }

  /** A move from the player's own hand. One that does nothing still counts as a click. */
  attempt(move: Game['move'], at: number): void {
    const { playthrough, status } = this.session;
    if (playthrough && status === 'playing' && !this.play(move, at)) playthrough.clicks++;
  }

  undo(): boolean {
    const isUndone = this.session.undo();
    if (isUndone) this.announce(this.text('undone'));
    return isUndone;
  }

  setPaused(isPaused: boolean): void {
    this.session.setPaused(isPaused);
    this.keeper.saveClock();
  }

  /** A new text node each time, so that the same words are spoken again. */
  announce(text: string): void {
    this.announcer.replaceChildren(text);
  }

  private get isUntouched(): boolean {
    const { playthrough } = this.session;
    return !playthrough || (playthrough.moves.length === 0 && !playthrough.assisted);
  }

  private openSlot(): void {
    const slot = this.store.slotFor(this.settings.pageDeal);
    if (slot.name === this.keeper.slot?.name) return;
    const { playthrough, choices, problem } = this.keeper.open(slot);
    Object.assign(this.settings.choices, choices);
    this.settings.refresh();
    if (problem) this.reportBadSave(problem);
    if (!playthrough) return;
    this.dealtWith = this.settings.dealSignature;
    this.session.begin(playthrough);
  }

  private start(playthrough: Playthrough<Game>): void {
    const slot = this.store.slotFor(this.settings.pageDeal);
    if (this.isOpen && slot.name !== this.keeper.slot?.name) this.keeper.open(slot);
    this.dealtWith = this.settings.dealSignature;
    this.session.begin(playthrough);
    this.keeper.replace(playthrough);
    this.announce('');
    emit(this.host, 'game-start', null);
  }

  private save(): void {
    this.keeper.save(this.session.playthrough);
  }

  private tellPage(logged: Game['move']): void {
    const playthrough = this.session.playthrough!;
    if (playthrough.moves.length === 1 && this.options.seed && !playthrough.assisted) {
      playthrough.repeat = this.store.results.noteTry(playthrough.seed, this.definition.dealFrom(this.options));
    }
    const move = v.safeParse(this.definition.rules.move, logged);
    if (move.success) emit(this.host, 'game-move', { move: move.output });
  }

  private conclude(effects: Game['effect'][], ending?: { isFirst: boolean }): void {
    const playthrough = this.session.playthrough!;
    const { position, moveCount, clock, assisted, repeat } = playthrough;
    if (effects.length > 0) this.announce(this.definition.narrate(this, effects, position));
    this.sound.play(ending && position.outcome === 'won' ? FANFARE : this.definition.soundOf(effects));
    if (!ending || position.outcome === 'playing') return;

    if (ending.isFirst && !assisted && !repeat) {
      this.store.results.add({
        ...this.definition.resultOf(this, position),
        ...{ endedAt: Date.now(), player: this.store.profiles.current },
        ...{ status: position.outcome, moveCount, timeMs: clock.read() },
      });
    }
    emit(this.host, 'game-end', summarise(playthrough));
  }

  private reportBadSave(problem: Problem): void {
    this.notices.report('bad-save', () => `${this.translator.explain(problem)} ${this.text('saveKeptAside')}`);
  }
}

import { listen, whileConnected } from '../board/lifetime.ts';
import { Playthrough } from '../game/playthrough.ts';
import type { Problem } from '../game/problem.ts';
import { freshSeed } from '../game/random.ts';
import { Keeper } from '../storage/keeper.ts';
import type { ElementTypes } from './definition.ts';
import type { Kit } from './kit.ts';

const isDaily = (seed?: string) => seed?.toLowerCase() === 'daily';
const today = () => new Date().toISOString().slice(0, 10);

/** Decides which game is on the table and which slot it is kept in, as attributes and the player call for it. */
export class Dealer<Game extends ElementTypes> {
  readonly keeper: Keeper<Game>;
  /** The options behind the game on the table. Unset until there has been a game. */
  private dealtWith?: string;
  /** The page's deal that names the slot. A game in progress keeps its slot when the attributes change. */
  private slotDeal: object = {};
  private storageKey?: string | null;
  /** Nobody has used the element yet. A framework may still be setting the attributes that name its slot. */
  private isFresh = true;
  /** The game on the table was dealt from the options, rather than loaded or restored. */
  private isDealt = false;
  /** A new game was asked for while the director could not deal. */
  private isOwed = false;

  constructor(private readonly kit: Kit<Game>) {
    const keeper = (this.keeper = new Keeper(kit.definition.rules));
    const saveClock = () => keeper.isAttended && keeper.saveClock();
    whileConnected(kit.host, () => [
      listen(kit.host, 'focusin', () => (keeper.isAttended = true)),
      listen(document, 'visibilitychange', saveClock),
      listen(window, 'pagehide', saveClock),
      saveClock,
    ]);
  }

  /** Catches up with the page's attributes: opens the slot that they name, and deals if they call for it. */
  sync(): void {
    const { host, settings, session, director } = this.kit;
    this.followAttributes(this.isUntouched);
    if (director.canDeal === false) {
      this.isOwed ||= this.isUntouched && !!session.playthrough;
      if (this.isOwed && session.playthrough) session.begin(undefined);
      return;
    }
    if (!host.isConnected || !settings.isDealValid) return;
    const startsByItself = (this.isOwed && !session.playthrough) || (host.autostart && this.dealtWith === undefined);
    const isOutdated = session.playthrough && this.isUntouched && this.dealtWith !== settings.dealSignature;
    if (this.isOwed && !this.isFresh) this.keeper.clear();
    if (startsByItself || isOutdated) this.start(this.deal(), true);
  }

  newGame(): void {
    this.prepare();
    this.isOwed = this.kit.director.canDeal === false;
    if (this.isOwed) this.kit.session.begin(undefined);
    else this.start(this.deal(), true);
    this.keeper.clear();
  }

  /** Starts a game that came from outside, and so sets no records. */
  load(playthrough: Playthrough<Game>): void {
    this.kit.settings.refresh();
    this.kit.director.admit?.(playthrough, false);
    playthrough.assisted = true;
    this.begin(playthrough);
  }

  /** Starts a game that the element itself dealt or put by. */
  begin(playthrough: Playthrough<Game>): void {
    this.prepare();
    this.start(playthrough, false);
    this.save();
  }

  goHome(): void {
    this.isFresh = this.isOwed = false;
    this.kit.dialog = undefined;
    this.kit.director.leaving?.();
    this.kit.session.begin(undefined);
    this.keeper.clear();
  }

  save(): void {
    this.isFresh = false;
    this.keeper.save(this.kit.session.playthrough);
  }

  reportBadSave(problem: Problem): void {
    const { notices, translator, text } = this.kit;
    notices.report('bad-save', () => `${translator.explain(problem)} ${text('saveKeptAside')}`);
  }

  private get isUntouched(): boolean {
    const { playthrough } = this.kit.session;
    return !playthrough || (playthrough.moves.length === 0 && this.isDealt);
  }

  private prepare(): void {
    this.isFresh = false;
    this.followAttributes(true);
  }

  private followAttributes(isBetweenGames: boolean): void {
    const { host, settings, session, store } = this.kit;
    settings.refresh();
    if (!host.isConnected) return;
    const isFirst = !this.keeper.slot;
    const isNewKey = !isFirst && (host.storageKey ?? '') !== (this.storageKey ?? '');
    // A slot that a key names is the same for any deck, so it must wait until the deck is here.
    if ((isFirst || isNewKey) && this.kit.director.canDeal === false) return;
    this.storageKey = host.storageKey;
    const pageDealBefore = JSON.stringify(this.slotDeal);
    if (isFirst || isNewKey || (isBetweenGames && settings.isDealValid)) this.slotDeal = settings.pageDeal;
    const slot = store.slotFor(this.slotDeal);
    // A save that was refused may suit attributes that a framework sets late.
    const isWorthRetrying = this.isFresh && this.keeper.hasRefused && JSON.stringify(this.slotDeal) !== pageDealBefore;
    if (slot.name === this.keeper.slot?.name && !isWorthRetrying) return;

    const { playthrough, choices, problem } = this.keeper.open(slot, (saved) => this.admit(saved));
    if (problem) this.reportBadSave(problem);
    else if (isWorthRetrying) this.kit.notices.dismiss('bad-save');
    if (isNewKey) settings.choices = {};
    if (isFirst || isNewKey || this.isFresh) settings.restore(choices);
    if (!isFirst && !isNewKey) this.keeper.carryChoices(settings.choices);

    // A game that a script started before the element was connected wins over a saved one.
    if (isNewKey || (this.isFresh && playthrough)) {
      this.dealtWith = playthrough && settings.dealSignature;
      this.isDealt = false;
      if (playthrough) this.isOwed = false;
      session.begin(playthrough);
    } else if (!isBetweenGames) this.save();
    else this.keeper.disown();
  }

  /** An earlier day's game may be finished, and then gives way to today's. Throws a `Problem` for one that is refused. */
  private admit(saved: Playthrough<Game>): boolean {
    const { director, options } = this.kit;
    director.admit?.(saved, true);
    return !isDaily(options.seed) || saved.seed === today() || saved.position.outcome === 'playing' || !saved.decided;
  }

  private deal(): Playthrough<Game> {
    const { definition, options } = this.kit;
    const { seed = freshSeed() } = options;
    return new Playthrough(definition.rules, definition.dealFrom(options, this.kit), isDaily(seed) ? today() : seed);
  }

  private start(playthrough: Playthrough<Game>, isDealt: boolean): void {
    const { settings, session, outbox, director } = this.kit;
    director.leaving?.(playthrough.position.deal);
    this.isDealt = isDealt;
    this.isOwed = false;
    this.dealtWith = settings.dealSignature;
    session.begin(playthrough);
    this.kit.announce('');
    outbox.send('game-start', null);
  }
}

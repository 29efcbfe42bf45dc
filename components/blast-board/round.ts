import { letterOf } from '../../src/board/keys.ts';
import { listen, whileConnected } from '../../src/board/lifetime.ts';
import type { Director } from '../../src/element/definition.ts';
import { isSameCell } from '../../src/game/cells.ts';
import type { Cell } from '../../src/game/rules.ts';
import { Campaign } from './campaign.ts';
import type { BlastGame } from './rules/game.ts';
import type { Move } from './rules/types.ts';
import { bestMove } from './solver/bot.ts';
import type { BlastKit } from './types.ts';

const IDLE_MS = 5000;

export type Booster = 'bomb' | 'teleport';

const BOOSTER_KEYS: Record<string, Booster> = { b: 'bomb', t: 'teleport' };

export const countOf = (game: BlastGame, booster: Booster) =>
  booster === 'bomb' ? game.bombsLeft : game.teleportsLeft;

/** What surrounds the moves of one game: the booster in hand, the nudge for an idle player, and the campaign. */
export class Round implements Director {
  readonly campaign: Campaign;
  armed?: Booster;
  /** The first tile of a teleport. */
  picked?: Cell;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly kit: BlastKit) {
    this.campaign = new Campaign(kit.store.vault);
    whileConnected(kit.host, () => [
      listen(kit.host, 'keydown', (event) => this.pressKey(event)),
      () => clearTimeout(this.idleTimer),
    ]);
  }

  jumped(): void {
    this.armed = this.picked = undefined;
    clearTimeout(this.idleTimer);
    const { session, host } = this.kit;
    if (session.status === 'playing' && host.isConnected) this.idleTimer = setTimeout(() => this.nudge(), IDLE_MS);
  }

  moved(): void {
    this.jumped();
    const { position, assisted, repeat } = this.kit.session.playthrough!;
    const { level } = position.deal;
    if (!level || position.outcome !== 'won' || assisted) return;
    // A second try at a seed may open the next level, but sets no record.
    if (!repeat || !this.campaign.bestOn(level)) this.campaign.noteWin(level, position);
  }

  /** Takes a booster up, or puts it away if it is in hand. */
  toggle(booster: Booster | undefined): void {
    const { session, view, host, text } = this.kit;
    if (session.status !== 'playing' || (booster && countOf(session.playthrough!.position, booster) === 0)) return;
    this.armed = booster === this.armed ? undefined : booster;
    this.picked = undefined;
    this.kit.announce(text(this.armed ? `${this.armed}Prompt` : 'putAway'));
    view.relabel();
    host.requestUpdate();
  }

  /** What a tap on this cell would do. `undefined` where it would only pick a tile, or put it back. */
  moveAt({ row, col }: Cell): Move | undefined {
    const { armed = 'tap', picked } = this;
    if (armed !== 'teleport') return { action: armed, row, col };
    return picked && !isSameCell(picked, { row, col })
      ? { action: armed, ...picked, toRow: row, toCol: col }
      : undefined;
  }

  /** Returns whether the tap did anything. */
  tap(cell: Cell, at: number): boolean {
    const move = this.moveAt(cell);
    if (move) return this.kit.attempt(move, at);
    if (!this.kit.session.playthrough?.position.tileAt(cell.row, cell.col)) return false;
    this.picked = this.picked ? undefined : { row: cell.row, col: cell.col };
    this.kit.announce(this.kit.text(this.picked ? 'pickedPrompt' : 'teleportPrompt'));
    this.kit.view.relabel();
    this.kit.host.requestUpdate();
    return true;
  }

  /** `null` is free play. */
  start(level: number | null): void {
    this.kit.choose({ level });
    this.kit.newGame();
  }

  /** On the board or on a button, but not in a dialog or in the page's own slotted content. */
  private pressKey(event: KeyboardEvent): void {
    const { session, dialog, host } = this.kit;
    const key = letterOf(event);
    const isOurs = key in BOOSTER_KEYS || (key === 'escape' && !!this.armed);
    if (!isOurs || event.defaultPrevented || event.target !== host || dialog || session.status !== 'playing') return;
    event.preventDefault();
    if (!event.repeat) this.toggle(BOOSTER_KEYS[key]);
  }

  private nudge(): void {
    const game = this.kit.session.playthrough?.position;
    const move = game && !this.armed && bestMove(game);
    if (move) this.kit.view.pulse(game.groupAt(move).concat(move));
  }
}

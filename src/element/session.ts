import type { LitElement } from 'lit';
import { clamp } from '../board/geometry.ts';
import { listen, whileConnected } from '../board/lifetime.ts';
import { Playthrough, type Turn } from '../game/playthrough.ts';
import { Problem } from '../game/problem.ts';
import type { GameTypes, Outcome } from '../game/rules.ts';
import { Background } from './background.ts';
import type { Outbox } from './outbox.ts';

export type Status = 'idle' | 'paused' | Outcome;

export interface SessionListener<Game extends GameTypes> {
  /** The position on show is another one, or went back. */
  jumped(): void;
  /** The position on show went forward. */
  advanced(effects: Game['effect'][]): void;
  accepted(move: Game['move']): void;
  /** The moves since the last call are complete, and may have ended the game. */
  completed(effects: Game['effect'][], ending?: { isFirst: boolean }): void;
  /** There is something new to save. */
  changed(): void;
  failed(problem: Problem): void;
}

/** The game on the table: it takes moves, runs long ones in the background, and minds pause, clock and review. */
export class Session<Game extends GameTypes> {
  playthrough?: Playthrough<Game>;
  /** A second copy of a finished game, which the player steps through. */
  review?: Playthrough<Game>;

  private isPaused = false;
  private isEndingKnown = false;
  private effectsSoFar: Game['effect'][] = [];
  private readonly background: Background;
  private readonly states: CustomStateSet;

  constructor(
    private readonly host: LitElement,
    private readonly outbox: Outbox,
    private readonly listener: SessionListener<Game>,
  ) {
    this.states = host.attachInternals().states;
    this.states.add(this.status);
    this.background = new Background(host, (deadline) => outbox.after(() => this.work(deadline)));
    whileConnected(host, () => {
      this.mindClock();
      return [listen(document, 'visibilitychange', () => this.mindClock()), () => this.mindClock()];
    });
  }

  get status(): Status {
    if (!this.playthrough) return 'idle';
    const { outcome } = this.playthrough.position;
    return outcome === 'playing' && this.isPaused ? 'paused' : outcome;
  }

  get isOver(): boolean {
    return (this.playthrough?.position.outcome ?? 'playing') !== 'playing';
  }

  get shown(): Playthrough<Game> | undefined {
    return this.review ?? this.playthrough;
  }

  get busy(): Promise<unknown> | undefined {
    return this.background.busy;
  }

  /** `undefined` goes back to the start screen. */
  begin(playthrough: Playthrough<Game> | undefined): void {
    this.playthrough = playthrough;
    this.review = undefined;
    this.isPaused = false;
    this.isEndingKnown = playthrough?.decided ?? false;
    this.jump();
  }

  /** `at` is the timestamp of the input, which the clock goes by. */
  play(move: Game['move'], at = performance.now()): boolean {
    const { playthrough } = this;
    if (!playthrough || this.status !== 'playing') return false;
    playthrough.clicks++;
    const turns = playthrough.play(move);
    if (!turns) playthrough.clicks--;
    else {
      this.listener.changed();
      this.outbox.after(() => this.report(playthrough, turns, at));
    }
    return turns !== undefined;
  }

  undo(count: number): void {
    for (let undone = 0; undone < count; undone++) this.playthrough?.undo();
    this.review = undefined;
    this.isEndingKnown = false;
    this.jump();
    this.listener.changed();
  }

  setPaused(isPaused: boolean): void {
    if (this.status !== (isPaused ? 'playing' : 'paused')) return;
    this.isPaused = isPaused;
    this.jump();
  }

  /** Shows the deal as it stands after `length` of the moves, which by default are the game's own. */
  reviewAt(length: number, moves = this.playthrough?.moves ?? []): void {
    if (!this.playthrough) return;
    const { rules, position, seed } = this.playthrough;
    const review = (this.review ??= new Playthrough(rules, position.deal, seed));
    const isNext = length === review.moves.length + 1 && length <= moves.length && !review.isBusy;
    if (isNext) {
      for (const { effects } of review.play(moves[length - 1]) ?? []) this.listener.advanced(effects);
      this.carryOn();
    } else {
      review.seek(moves, clamp(length, 0, moves.length));
      this.jump();
    }
  }

  endReview(): void {
    this.review = undefined;
    this.jump();
  }

  private jump(): void {
    this.effectsSoFar = [];
    this.mindClock();
    this.listener.jumped();
    this.carryOn();
  }

  private carryOn(): void {
    const { shown } = this;
    // A game that was saved during its last, long move comes back with its ending still to be told.
    if (shown?.isBusy || (this.isOver && !this.isEndingKnown)) this.background.start();
    else if (!this.isOver) this.isEndingKnown = false;
    this.showStatus();
  }

  private work(deadline: number): boolean {
    const { shown } = this;
    if (!shown) return false;
    try {
      const turns = shown.step(deadline);
      if (turns.length === 0) this.listener.advanced([]);
      if (shown === this.playthrough) this.report(shown, turns, performance.now());
      else for (const { effects } of turns) this.listener.advanced(effects);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.listener.failed(error);
    }
    return this.shown?.isBusy ?? false;
  }

  private report(playthrough: Playthrough<Game>, turns: Turn<Game>[], at: number): void {
    this.mindClock(at);
    for (const { move, effects } of turns) {
      this.effectsSoFar.push(...effects);
      this.listener.advanced(effects);
      if (move) this.listener.accepted(move);
    }
    if (!playthrough.isBusy || turns.some(({ move }) => move)) this.showStatus();
    if (playthrough.isBusy) return this.background.start();

    const ending = this.isOver && !this.isEndingKnown ? { isFirst: !playthrough.decided } : undefined;
    this.isEndingKnown = this.isOver;
    playthrough.decided ||= this.isOver;
    if (ending) this.listener.changed();
    this.listener.completed(this.effectsSoFar.splice(0), ending);
  }

  private showStatus(): void {
    this.states.clear();
    this.states.add(this.status);
    this.host.requestUpdate();
  }

  private mindClock(now?: number): void {
    if (!this.playthrough) return;
    const { clock, position, moves, isCatchingUp } = this.playthrough;
    const isUnderway = (position.isUnderway ?? moves.length > 0) || clock.read() > 0;
    const isAttended = this.status === 'playing' && this.host.isConnected && !document.hidden;
    const shouldRun = isUnderway && isAttended && !isCatchingUp;
    if (shouldRun !== clock.isRunning) this.host.requestUpdate();
    clock.setRunning(shouldRun, now);
  }
}

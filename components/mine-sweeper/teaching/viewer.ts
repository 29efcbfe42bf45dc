import type { Recording } from '../files/rawvf.ts';
import type { MineKit } from '../types.ts';
import { developFilm, type Film, type Still } from './film.ts';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** After a hidden tab, or a stall, the film goes on from where it was. */
const MAX_FRAME_MS = 100;
/** The scrubber and the clock are drawn again this often. */
const TICK_MS = 100;

/** Plays a recording on the board that was loaded with it, as a review of its moves. */
export class Viewer {
  timeMs = 0;
  speed = 1;
  private offered?: { playthrough: object; recording: Recording; film?: Film };
  /** The review that the film is shown in. Another may have taken its place. */
  private screen?: object;
  private frame?: number;

  constructor(private readonly kit: MineKit) {
    kit.host.addController({ hostDisconnected: () => this.pause() });
  }

  get isOffered(): boolean {
    return !!this.offered && this.offered.playthrough === this.kit.session.playthrough;
  }

  /** While it is being watched. */
  get film(): Film | undefined {
    return this.screen && this.screen === this.kit.session.review ? this.offered!.film : undefined;
  }

  get still(): Still | undefined {
    return this.film?.stills.findLast(({ timeMs }) => timeMs <= this.timeMs);
  }

  get lengthMs(): number {
    return this.offered?.recording.steps.at(-1)?.timeMs ?? 0;
  }

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  offer(playthrough: object, recording: Recording | undefined): void {
    this.screen = undefined;
    this.offered = recording?.steps.length ? { playthrough, recording } : undefined;
  }

  play(): void {
    if (!this.isOffered) return;
    this.pause();
    this.seek(this.film && this.timeMs < this.lengthMs ? this.timeMs : 0);
    this.runFrom(performance.now());
  }

  pause(): void {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    this.kit.host.requestUpdate();
  }

  seek(timeMs: number): void {
    const { session, view, host } = this.kit;
    const film = (this.offered!.film ??= developFilm(session.playthrough!.position.deal, this.offered!.recording));
    if (!this.film) session.reviewAt(0, film.moves);
    if (Math.floor(timeMs / TICK_MS) !== Math.floor(this.timeMs / TICK_MS)) host.requestUpdate();
    this.screen = session.review;
    this.timeMs = Math.min(timeMs, this.lengthMs);
    const moveCount = this.still?.moveCount ?? 0;
    if (moveCount !== session.review!.moves.length) session.reviewAt(moveCount, film.moves);
    view.repaint();
  }

  nextSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.kit.host.requestUpdate();
  }

  close(): void {
    this.screen = undefined;
    this.pause();
    this.kit.session.endReview();
  }

  private runFrom(before: number): void {
    this.frame = requestAnimationFrame((now) => {
      if (!this.film || this.kit.session.status === 'paused') return this.pause();
      this.seek(this.timeMs + Math.max(0, Math.min(now - before, MAX_FRAME_MS)) * this.speed);
      if (this.timeMs < this.lengthMs) this.runFrom(now);
      else this.pause();
    });
  }
}

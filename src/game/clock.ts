/** A stopwatch. Times are on the scale of `performance.now()`, as event timestamps are. */
export class Clock {
  private runningSince?: number;

  constructor(private bankedMs = 0) {}

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  /** Whole milliseconds. */
  read(now = performance.now()): number {
    return Math.round(this.bankedMs + Math.max(0, now - (this.runningSince ?? now)));
  }

  setRunning(running: boolean, now = performance.now()): void {
    if (running === this.isRunning) return;
    this.bankedMs = this.read(now);
    this.runningSince = running ? now : undefined;
  }
}

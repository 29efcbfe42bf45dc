import type { Motion } from './motion.ts';

/** Named animations, each of which runs once from 0 to 1. One that is not running is at 1. */
export class Tweens {
  private readonly running = new Map<string, { from: number; length: number }>();
  private now = 0;

  constructor(private readonly motion: Motion) {}

  get isMoving(): boolean {
    return this.running.size > 0;
  }

  /** `length` and `delay` are in multiples of the duration token. */
  start(name: string, length = 1, delay = 0): void {
    const duration = this.motion.begin();
    if (duration > 0) this.running.set(name, { from: performance.now() + delay * duration, length: length * duration });
  }

  clear(): void {
    this.running.clear();
  }

  /** Comes first in each frame. */
  advanceTo(now: number): void {
    this.now = now;
    for (const [name, { from, length }] of this.running) if (now >= from + length) this.running.delete(name);
  }

  /** Eased. */
  progress(name: string): number {
    return this.running.has(name) ? this.motion.ease(this.elapsed(name)) : 1;
  }

  /** Not eased. */
  elapsed(name: string): number {
    const tween = this.running.get(name);
    return tween ? Math.max(0, (this.now - tween.from) / tween.length) : 1;
  }
}

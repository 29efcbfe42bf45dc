import type { Motion } from '../../../src/board/motion.ts';
import type { Cell } from '../../../src/game/rules.ts';
import type { Region } from '../rules/types.ts';
import { staged } from './sprite-sheet.ts';
import { Sprite } from './sprites.ts';

/** The sprites of the cells in view, at rest. */
export interface Snapshot {
  readonly region: Region;
  readonly sprites: Uint8Array;
}

interface Ripple {
  from: Cell;
  before: Snapshot;
  startedAt: number;
  /** How long one cell takes. */
  cellMs: number;
  /** How long the farthest cell waits. */
  spreadMs: number;
}

/** A ripple slows as it spreads, and has used half of its time at this many cells. */
const HALFWAY_DISTANCE = 7;

const looksClosed = (sprite: number) => sprite === Sprite.hidden || sprite >= Sprite.pressed;

/** Lets what a move changed appear outward from where it was made. */
export class Ripples {
  private ripples: Ripple[] = [];

  constructor(private readonly motion: Motion) {}

  get isMoving(): boolean {
    return this.ripples.length > 0;
  }

  /** `reach` stretches the ripple, in multiples of the duration token. */
  start(from: Cell, before: Snapshot, reach: number): void {
    const last = this.ripples.at(-1);
    // Moves within one frame share a ripple, and so do the slices of a long flood.
    if (last?.before === before || last?.from === from) return;
    const duration = this.motion.begin();
    if (duration === 0) return;
    this.ripples.push({
      from,
      before,
      startedAt: performance.now(),
      cellMs: duration * 0.7,
      spreadMs: duration * reach,
    });
  }

  clear(): void {
    this.ripples = [];
  }

  /** The sprites to show at `now`. */
  apply(after: Snapshot, now: number): Uint8Array {
    this.ripples = this.ripples.filter(({ startedAt, cellMs, spreadMs }) => now < startedAt + cellMs + spreadMs);
    if (!this.isMoving) return after.sprites;
    const shown = after.sprites.slice();
    // A cell belongs to the last ripple that changed it.
    for (const ripple of this.ripples) this.spread(ripple, after, shown, now);
    return shown;
  }

  private spread(
    { from, before, startedAt, cellMs, spreadMs }: Ripple,
    after: Snapshot,
    shown: Uint8Array,
    now: number,
  ) {
    const [old, { top, left, rows, cols }] = [before.region, after.region];
    for (let row = Math.max(top, old.top); row < Math.min(top + rows, old.top + old.rows); row++) {
      for (let col = Math.max(left, old.left); col < Math.min(left + cols, old.left + old.cols); col++) {
        const index = (row - top) * cols + col - left;
        const was = before.sprites[(row - old.top) * old.cols + col - old.left];
        const sprite = after.sprites[index];
        // A cell that was held down already looks open, and a fast player wants its number at once.
        if (was === sprite || was === Sprite.pressed || looksClosed(sprite)) continue;
        const distance = Math.hypot(row - from.row, col - from.col);
        const progress = (now - startedAt - (spreadMs * distance) / (distance + HALFWAY_DISTANCE)) / cellMs;
        shown[index] = progress < 0 ? was : staged(sprite, this.motion.ease(progress));
      }
    }
  }
}

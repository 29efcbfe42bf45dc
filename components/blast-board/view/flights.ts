import { clamp } from '../../../src/board/geometry.ts';
import type { BoardSize, Cell } from '../../../src/game/rules.ts';

/** A tile's way from one place to another. Places are in cells, and may be fractions. */
export interface Flight {
  readonly kind: 'fall' | 'slide';
  readonly from: Cell;
  readonly to: Cell;
  /** The board, whose edge a slide stays within. */
  readonly within: BoardSize;
  readonly startAt: number;
  readonly landAt: number;
  /** How long it bounces after landing. */
  readonly bounceMs: number;
  /** The flight that it is on until this one starts. */
  readonly earlier?: Flight;
}

const BOUNCE_HEIGHT = 0.11;
/** A slide bends sideways by this share of its length, so that two tiles that swap pass each other. */
const SLIDE_BEND = 0.18;

export function placeAt(flight: Flight, now: number): Cell {
  const { kind, from, to, within, startAt, landAt, bounceMs, earlier } = flight;
  if (now < startAt) return earlier ? placeAt(earlier, now) : from;
  if (now >= landAt + bounceMs) return to;
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (now >= landAt) {
    const bounce = (now - landAt) / bounceMs;
    return { row: to.row - BOUNCE_HEIGHT * 4 * bounce * (1 - bounce) * Math.min(1, down / 2 + 0.2), col: to.col };
  }
  const time = clamp((now - startAt) / (landAt - startAt), 0, 1);
  const way = kind === 'fall' ? time * time : time * time * (3 - 2 * time);
  const bend = kind === 'fall' ? 0 : SLIDE_BEND * 4 * way * (1 - way);
  const [row, col] = [from.row + down * way + across * bend, from.col + across * way - down * bend];
  return { row: clamp(row, Math.min(0, from.row), within.rows - 1), col: clamp(col, 0, within.cols - 1) };
}

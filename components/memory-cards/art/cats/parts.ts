import type { Sketch } from '../sketch.ts';
import { gold, ink, shadow, white } from './colors.ts';

export const edge = 1.6;

export function flat(sketch: Sketch, path: string, color: string): void {
  sketch.fill(path, color, ink, edge);
}

/** An outlined shape, shaded along its lower right. What `decorate` draws stays inside it. */
export function solid(sketch: Sketch, path: string, color: string, decorate?: () => void): void {
  sketch.fill(path, color);
  sketch.inside(path, () => {
    sketch.fill(path, shadow);
    sketch.at(-2, -2.5, 1, 0, () => sketch.fill(path, color));
    decorate?.();
  });
  sketch.line(path, ink, edge);
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** A thick outlined stroke: a leg, a tail or a handle. */
export function tube(sketch: Sketch, path: string, color: string, width = 8): void {
  sketch.line(path, ink, width + 2 * edge);
  sketch.line(path, color, width);
}

export function ground(sketch: Sketch, top: number, color: string): void {
  sketch.fill(`M0 ${top}q50-6 100 0V100H0z`, color);
}

/** Draws a small part at each spot. */
export function scatter(
  sketch: Sketch,
  part: (sketch: Sketch) => void,
  ...spots: [x: number, y: number, scale: number][]
): void {
  for (const [x, y, scale] of spots) sketch.at(x, y, scale, 0, () => part(sketch));
}

export function sparkle(sketch: Sketch): void {
  sketch.fill('M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5z', gold, gold, 1);
}

export function cloud(sketch: Sketch): void {
  sketch.line('M-9 0H9M-3-4h.1M2-6v3', white, 9);
}

export function daisy(sketch: Sketch): void {
  sketch.around(5, () => sketch.line('M0 3h.1', white, 4));
  sketch.line('M0 0h.1', gold, 4);
}

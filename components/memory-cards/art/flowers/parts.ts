import type { Sketch } from '../sketch.ts';
import { GREEN, INK, LIME, PINE, RED, WHITE, YELLOW } from './colors.ts';

const OUTLINE = 1.6;

type Spot = readonly [x: number, y: number, angle?: number];

export function shape(sketch: Sketch, path: string, color: string): void {
  sketch.fill(path, color, INK, OUTLINE);
}

/** An outlined shape with a patch of another colour, which is trimmed to fit it. */
export function shaded(sketch: Sketch, path: string, color: string, patch: string, patchColor: string): void {
  sketch.fill(path, color);
  sketch.inside(path, () => sketch.fill(patch, patchColor));
  sketch.line(path, INK, OUTLINE);
}

export function disc(sketch: Sketch, x: number, y: number, radius: number, color: string): void {
  sketch.oval(x, y, radius, radius, color, INK, OUTLINE);
}

export function stem(sketch: Sketch, path: string, color = GREEN, width = 3): void {
  sketch.line(path, INK, width + 2 * OUTLINE);
  sketch.line(path, color, width);
}

/** Draws a part at each spot, at full size so that its outline matches the rest. */
export function place(sketch: Sketch, draw: () => void, ...spots: Spot[]): void {
  for (const [x, y, angle = 0] of spots) sketch.at(x, y, 1, angle, draw);
}

/** The path of a petal or leaf that grows up from the origin and ends in a point. */
export function pointed(length: number, bulge: number): string {
  const sides = (x: number, from: number, to: number) => `C${x} ${-length * from} ${x} ${-length * to}`;
  return `M0 0${sides(-bulge, 0.2, 0.7)} 0 ${-length}${sides(bulge, 0.7, 0.2)} 0 0`;
}

/** The path of a petal that grows up from the origin and ends in a half circle. */
export function rounded(length: number, radius: number): string {
  return `M0 0L${-radius} ${radius - length}a1 1 0 0 1 ${2 * radius} 0z`;
}

export function leaves(sketch: Sketch, length: number, bulge: number, ...spots: Spot[]): void {
  place(sketch, () => shaded(sketch, pointed(length, bulge), GREEN, 'M0 0h50v-99H0', PINE), ...spots);
}

export function ground(sketch: Sketch, color = LIME): void {
  sketch.fill('M0 86q24-12 50-4t50-4v22H0', color);
}

export function bee(sketch: Sketch, x: number, y: number): void {
  sketch.at(x, y, 0.9, -15, () => {
    sketch.mirrored(() => sketch.oval(3, -7, 3, 4, WHITE, INK));
    sketch.oval(0, 0, 8, 5, YELLOW, INK);
    sketch.line('M0-4v8M4-3v6M-4-1h.1M8 0h1', INK, 2);
  });
}

export function ladybird(sketch: Sketch, x: number, y: number): void {
  sketch.at(x, y, 1, -40, () => {
    disc(sketch, 0, -7, 4, INK);
    disc(sketch, 0, 0, 8, RED);
    sketch.line('M0-8V8M-2-10l-2-4M2-10l2-4', INK);
    sketch.mirrored(() => sketch.line('M4-3h.1M4 3h.1', INK, 3));
  });
}

export function butterfly(sketch: Sketch, x: number, y: number, color: string): void {
  sketch.at(x, y, 0.9, 20, () => {
    sketch.mirrored(() => {
      shape(sketch, 'M0 0C6-16 18-4 6 1 14 8 3 13 0 2', color);
      sketch.oval(6, -4, 2, 2, WHITE);
    });
    sketch.line('M0-4V5', INK, 3);
  });
}

import type { Sketch } from '../sketch.ts';
import {
  blush,
  brown,
  cream,
  fawn,
  gleam,
  gold,
  ink,
  lime,
  orange,
  pink,
  red,
  rust,
  silver,
  slate,
  soot,
  water,
  white,
} from './colors.ts';
import { circle, edge, flat, solid } from './parts.ts';

interface Coat {
  readonly fur: string;
  readonly iris: string;
  readonly muzzle?: string;
  readonly stripes?: string;
  /** Path and colour of each marking on the head. */
  readonly patches?: readonly (readonly [string, string])[];
}

type Mood = 'curious' | 'asleep' | 'happy' | 'winking';

const leftPatch = 'M-30-30H-2Q2 6-30 8z';
const rightPatch = 'M30-30H3Q4-4 30-4z';

export const ginger: Coat = { fur: orange, iris: lime, muzzle: cream, stripes: rust };
export const tabby: Coat = { fur: silver, iris: lime, muzzle: white, stripes: slate };
export const sandy: Coat = { fur: cream, iris: water, muzzle: white, stripes: orange };
export const golden: Coat = { fur: gold, iris: lime, muzzle: white, stripes: brown };
export const smoky: Coat = { fur: slate, iris: lime, muzzle: white };
export const chocolate: Coat = { fur: fawn, iris: lime, muzzle: cream, stripes: brown };
export const black: Coat = { fur: soot, iris: gold, muzzle: silver };
export const snowy: Coat = { fur: white, iris: water };
export const tuxedo: Coat = { fur: soot, iris: lime, patches: [['M0-12Q3 6 24 9V20H-24V9Q-3 6 0-12', white]] };
export const calico: Coat = {
  fur: white,
  iris: lime,
  patches: [
    [leftPatch, orange],
    [rightPatch, soot],
  ],
};
export const siamese: Coat = {
  fur: cream,
  iris: water,
  patches: [
    ['M-17 4C-14-16 14-16 17 4Q0 32-17 4', fawn],
    ['M-30-2L0-22L30-2V-30H-30', brown],
  ],
};

const skull = 'M-20-6Q-24-20-19-27Q-11-25-7-17Q0-19 7-17Q11-25 19-27Q24-20 20-6C27 8 16 18 0 18S-27 8-20-6z';

function eye(sketch: Sketch, coat: Coat, mood: Mood): void {
  if (mood === 'asleep') sketch.line('M6 1q4 5 9 0', ink, 2);
  else if (mood === 'happy') sketch.line('M6 3q4-7 9 0', ink, 2);
  else {
    sketch.oval(10, 0, 5, 5.5, coat.iris, ink, 1);
    sketch.oval(9.5, 0, 3.5, 4.3, ink);
  }
}

/** Eyes, nose, mouth and whiskers, about the origin. */
export function face(sketch: Sketch, coat: Coat, mood: Mood): void {
  if (coat.muzzle) sketch.oval(0, 10, 9, 6.5, coat.muzzle);
  if (mood === 'happy' || mood === 'winking') sketch.fill('M-3 11q3 8 6 0L0 9z', red, ink, 1);
  sketch.mirrored(() => {
    sketch.oval(14, 8, 4, 2.5, blush);
    sketch.line('M0 7q0 6 6 3', ink, 1.2);
    sketch.line('M19 6l9-2M19 9l8 2', ink, 0.8);
  });
  sketch.fill('M-2.5 5h5L0 8z', pink, ink, 1);
  sketch.at(0, 0, -1, 0, () => eye(sketch, coat, mood));
  eye(sketch, coat, mood === 'winking' ? 'happy' : mood);
  // The light falls on both eyes from the same side, so it is not mirrored.
  if (mood === 'curious' || mood === 'winking') sketch.line('M-11-2h.1', white, 3.4);
  if (mood === 'curious') sketch.line('M8-2h.1', white, 3.4);
}

/** A head, 44 wide at a scale of 1. `wear` draws on top of it, in the head's own units. */
export function head(
  sketch: Sketch,
  coat: Coat,
  mood: Mood,
  [x, y, scale, angle]: [number, number, number, number],
  wear?: () => void,
): void {
  sketch.at(x, y, scale, angle, () => {
    solid(sketch, skull, coat.fur, () => {
      for (const [path, color] of coat.patches ?? []) sketch.fill(path, color);
      sketch.mirrored(() => {
        if (coat.stripes) sketch.line('M0-18v9M6-17l-1 6M23-2l-5 1', coat.stripes, 2.5);
        sketch.fill('M18-22q2 5 0 11l-7-4z', pink);
      });
      sketch.line('M-15-8l4-2', gleam, 2);
    });
    face(sketch, coat, mood);
    wear?.();
  });
}

/** A paw seen from above, with its toes down. */
export function paw(sketch: Sketch, x: number, y: number, color: string): void {
  sketch.oval(x, y, 6, 4.5, color, ink, edge);
  sketch.line(`M${x - 2} ${y + 1}v3m4 0v-3`, ink, 1);
}

/** A raised paw that shows its pads. */
export function sole(sketch: Sketch, x: number, y: number, color: string): void {
  flat(sketch, circle(x, y, 6), color);
  sketch.oval(x, y + 2, 2.5, 2, pink);
  sketch.line(`M${x - 3} ${y - 1}h.1m3-2h.1m3 2h.1`, pink, 2);
}

/** A seated body, 40 high at a scale of 1, with its front paws at the given spot. */
export function seated(sketch: Sketch, coat: Coat, x: number, y: number, scale: number): void {
  sketch.at(x, y, scale, 0, () => {
    solid(sketch, 'M-12-40C-22-26-30 0-14 0H14C30 0 22-26 12-40z', coat.fur, () => {
      sketch.oval(0, -28, 9, 14, coat.muzzle ?? white);
      sketch.mirrored(() => coat.stripes && sketch.line('M22-24l-7 2M24-16l-7 1', coat.stripes, 3));
    });
    sketch.mirrored(() => {
      sketch.line('M12-17L11-4M1-13v9', ink, 1.2);
      paw(sketch, 7, -2, coat.muzzle ?? white);
    });
  });
}

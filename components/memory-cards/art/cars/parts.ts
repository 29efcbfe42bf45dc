import type { Sketch } from '../sketch.ts';
import {
  asphalt,
  cream,
  glass,
  gleam,
  green,
  ink,
  orange,
  red,
  shadow,
  silver,
  slate,
  tan,
  white,
  yellow,
} from './paints.ts';

const edge = 1.6;

/** The path of a rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, radius = 2): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number) => `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function shape(sketch: Sketch, path: string, color: string): void {
  sketch.fill(path, color, ink, edge);
}

export function disc(sketch: Sketch, x: number, y: number, radius: number, color: string): void {
  sketch.oval(x, y, radius, radius, color, ink, edge);
}

/** A thick line with an outline: a bumper, a pipe, a mudguard. */
export function tube(sketch: Sketch, path: string, color: string, width = 3): void {
  sketch.line(path, ink, width + 2 * edge);
  sketch.line(path, color, width);
}

/** Bodywork, which turns into shade at its edges. The `livery` is kept inside it. */
export function body(sketch: Sketch, path: string, color: string, livery?: () => void): void {
  sketch.fill(path, color);
  sketch.inside(path, () => {
    livery?.();
    sketch.at(-1, -2, 1, 0, () => sketch.line(path, shadow, 4));
  });
  sketch.line(path, ink, edge);
}

export function shine(sketch: Sketch, path: string): void {
  sketch.line(path, gleam, 2);
}

export function wheel(sketch: Sketch, x: number, y: number, radius: number, hub = silver): void {
  disc(sketch, x, y, radius, slate);
  disc(sketch, x, y, radius * 0.55, hub);
  sketch.line(`M${x} ${y}h.1`, ink, radius * 0.35);
}

export function wheels(sketch: Sketch, axles: number[], y: number, radius: number, hub?: string): void {
  for (const x of axles) wheel(sketch, x, y, radius, hub);
}

export function knobblyWheel(sketch: Sketch, x: number, y: number, radius: number, hub: string): void {
  sketch.at(x, y, 1, 0, () => sketch.around(12, () => sketch.fill(box(-2.5, -radius - 3, 5, 6, 1), ink)));
  wheel(sketch, x, y, radius, hub);
}

export function spokedWheel(sketch: Sketch, x: number, y: number): void {
  sketch.at(x, y, 1, 0, () => {
    disc(sketch, 0, 0, 13, white);
    disc(sketch, 0, 0, 9, cream);
    sketch.around(10, () => sketch.line('M0 0V9', ink, 1));
    disc(sketch, 0, 0, 3, yellow);
  });
}

/** A bear's head and shoulders, looking right. */
export function driver(sketch: Sketch, x: number, y: number, scale: number, fur = tan): void {
  sketch.at(x, y, scale, 0, () => {
    shape(sketch, 'M-8 16Q-8 5 0 5T8 16z', red);
    sketch.mirrored(() => disc(sketch, 6, -6, 3, fur));
    disc(sketch, 0, 0, 8, fur);
    sketch.oval(1, 3, 4, 3, white);
    sketch.line('M-3-2h0M4-2h0M1 2h.1', ink, 2.2);
  });
}

/** A window, with whoever is `behind` it. */
export function pane(sketch: Sketch, path: string, behind: () => void): void {
  sketch.fill(path, glass);
  sketch.inside(path, behind);
  sketch.line(path, ink, edge);
}

/** A flashing light that stands on the point given. */
export function beacon(sketch: Sketch, x: number, y: number, color: string): void {
  sketch.at(x, y, 1, 0, () => {
    shape(sketch, 'M-4 0v-3a4 4 0 0 1 8 0v3z', color);
    sketch.line('M0-10v-4M-6-8l-3-3M6-8l3-3', color, 2);
  });
}

/** A lorry's cab and chassis, facing right, for wheels at height 79. */
export function lorry(sketch: Sketch, color: string): void {
  shape(sketch, box(10, 70, 60, 8), slate);
  body(sketch, 'M64 78V46q0-4 4-4H80q5 0 7 5l4 13q3 2 3 6V78z', color);
  pane(sketch, 'M69 47H81l5 14H69z', () => driver(sketch, 76, 56, 0.65));
  disc(sketch, 91, 68, 3, cream);
  tube(sketch, 'M88 77h6', silver);
}

/** Tyres, mirrors, lamps and a smiling grille round a `shell` seen from the front, about the middle of the top edge. */
export function headOn(sketch: Sketch, shell: () => void): void {
  sketch.mirrored(() => {
    shape(sketch, box(20, 74, 15, 18, 4), slate);
    shape(sketch, box(32, 43, 10, 8, 3), slate);
  });
  shell();
  sketch.mirrored(() => {
    disc(sketch, 26, 66, 7, white);
    sketch.oval(26, 66, 4, 4, yellow);
  });
  shape(sketch, 'M-13 66h26q-2 9-13 9t-13-9z', slate);
  sketch.line('M-6 68v3M0 68v4M6 68v3', silver);
  tube(sketch, 'M-37 80H37', silver, 5);
}

export function ground(sketch: Sketch, color: string, y = 84): void {
  sketch.fill(`M0 ${y}H100V100H0z`, color);
}

export function road(sketch: Sketch): void {
  ground(sketch, asphalt);
  sketch.line('M6 95h14M43 95h14M80 95h14', white, 2);
}

export function cloud(sketch: Sketch, x: number, y: number, scale = 1): void {
  sketch.at(x, y, scale, 0, () => sketch.fill('M-9 5a4 4 0 0 1 0-9a7 7 0 0 1 14-1a5 5 0 1 1 3 10z', white));
}

export function sun(sketch: Sketch, x: number, y: number): void {
  sketch.at(x, y, 1, 0, () => {
    sketch.oval(0, 0, 6, 6, yellow);
    sketch.around(8, () => sketch.line('M0 9v2', yellow, 2));
  });
}

export function fir(sketch: Sketch, x: number, y: number, scale: number): void {
  sketch.at(x, y, scale, 0, () => sketch.fill('M0-28l7 11H4l7 12H2V2H-2V-5h-9l7-12H-7z', green));
}

export function star(sketch: Sketch, x: number, y: number, scale: number): void {
  sketch.at(x, y, scale, 0, () => sketch.around(5, () => sketch.fill('M0-7L3-1 0 2-3-1z', yellow)));
}

export function skyline(sketch: Sketch, color: string): void {
  sketch.fill('M0 90V22H14V10H29V44H68V26H80V14H94V36h6V90z', color);
  sketch.line('M6 29v3M19 17v3M25 17v3M19 27v3M85 21v3M90 21v3M85 31v3', white, 3);
}

export function trafficCone(sketch: Sketch, x: number, y: number): void {
  sketch.at(x, y, 1, 0, () => {
    shape(sketch, 'M-7 0h2L-1-14H1L5 0H7z', orange);
    sketch.line('M-1-6h2', white, 3);
  });
}

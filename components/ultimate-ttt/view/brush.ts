import { clamp, type Point } from '../../../src/board/geometry.ts';
import { Random } from '../../../src/game/random.ts';
import type { Mark } from '../rules/types.ts';

type Curve = (along: number) => Point;

const STEPS = 28;
const HAIRS = 5;

/**
 * The outline of one stroke of a loaded brush, `progress` of the way along. It lands heavily, thins as it travels,
 * and at the end splits into hairs that run dry at different points.
 */
function stroke(path: Path2D, curve: Curve, width: number, progress: number, random: Random): void {
  for (let hair = 0; hair < HAIRS; hair++) {
    const lane = (hair / (HAIRS - 1)) * 2 - 1;
    const end = 1 - 0.17 * random.fraction() * Math.abs(lane + 0.3);
    if (progress <= 0) continue;
    const edge = (step: number, side: number): [number, number] => {
      const along = (Math.min(progress, end) * step) / STEPS;
      const [here, ahead] = [curve(along), curve(along + 0.01)];
      const angle = Math.atan2(ahead.y - here.y, ahead.x - here.x);
      const body = (width / 2) * (1 - 0.42 * along) * Math.sqrt(clamp(0.12 + along * 16, 0, 1));
      const offset = body * (lane * 0.66 + side * 0.36 * clamp((end - along) * 4.5, 0.05, 1));
      return [here.x - Math.sin(angle) * offset, here.y + Math.cos(angle) * offset];
    };
    path.moveTo(...edge(0, 1));
    for (let step = 1; step <= STEPS; step++) path.lineTo(...edge(step, 1));
    for (let step = STEPS; step >= 0; step--) path.lineTo(...edge(step, -1));
  }
}

/** From one point to another, bowed sideways by a share of its length. */
function bowed(from: Point, to: Point, bow: number): Curve {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return (along) => {
    const bulge = bow * 4 * along * (1 - along);
    return { x: from.x + across * along - down * bulge, y: from.y + down * along + across * bulge };
  };
}

/** On a square of 100 units. Each `hand` writes a little differently. */
export function brushMark(mark: Mark, progress: number, hand: string): Path2D {
  const path = new Path2D();
  const random = Random.seeded(hand);
  const near = (value: number) => value + 6 * (random.fraction() - 0.5);
  if (mark === 'x') {
    stroke(path, bowed({ x: near(22), y: near(21) }, { x: near(83), y: near(82) }, 0.04), 18, progress * 2, random);
    stroke(
      path,
      bowed({ x: near(77), y: near(19) }, { x: near(18), y: near(84) }, -0.05),
      17,
      progress * 2 - 1,
      random,
    );
  } else {
    const start = near(20) / 9;
    const ring: Curve = (along) => {
      const [angle, radius] = [start + along * 6.35, 27.5 + 4.5 * along ** 3];
      return { x: 50 + Math.cos(angle) * radius, y: 50 + Math.sin(angle) * radius };
    };
    stroke(path, ring, 16, progress, random);
  }
  return path;
}

export function brushLine(from: Point, to: Point, width: number, progress: number): Path2D {
  const path = new Path2D();
  stroke(path, bowed(from, to, 0.012), width, progress, Random.seeded('line'));
  return path;
}

import { centreOf, clamp, scaled } from '../../../src/board/geometry.ts';
import { roundBox } from '../../../src/board/pen.ts';
import type { Scene } from './scene.ts';
import { STAR } from './shapes.ts';

/** In multiples of the duration token. */
export const CURTAIN_TIME = 5;

/** Dims a finished board, and brings out the stars that it earned one by one. `age` is in duration tokens. */
export function paintCurtain({ pen, palette, layout }: Scene, stars: number, headline: string, age: number): void {
  const { colors } = palette;
  const { x, y } = centreOf(layout.whole);
  const side = clamp(Math.min(layout.whole.width / 4.4, layout.whole.height / 3), 36, 104);
  pen.faded(age, () => {
    pen.fill(roundBox(layout.view, 0), colors['surface-raised'], 0.86);
    pen.text(headline, x, y + side * 0.72, `800 ${side * 0.34}px ${palette.fontFamily}`, colors.text);
    for (const star of [0, 1, 2]) {
      const box = {
        x: x + (star - 1.5) * side + (star - 1) * side * 0.08,
        y: y - side * (star === 1 ? 1 : 0.75),
        width: side,
        height: side,
      };
      pen.within(box, () => {
        pen.fill(STAR, colors['surface-raised']);
        pen.fill(STAR, colors.text, 0.2);
      });
      const growth = star < stars ? clamp(age - 1 - star, 0, 1) : 0;
      if (growth === 0) continue;
      pen.within(scaled(box, growth + 0.45 * Math.sin(growth * Math.PI)), () => {
        pen.stroke(STAR, colors['piece-6'], 8);
        pen.fill(STAR, colors['piece-3']);
        pen.stroke('M41 40l8-17M24 43l14-2', colors.shine, 4.5, 0.75);
      });
    }
  });
}

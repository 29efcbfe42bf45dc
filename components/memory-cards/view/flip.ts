import { centreOf, type Box } from '../../../src/board/geometry.ts';
import type { Pen } from '../../../src/board/pen.ts';

const STRIPS = 14;
/** How far the eye is from the table, in card widths. */
const EYE = 2.6;

/**
 * Draws a card that is `turn` of the way from one side to the other. A 2D canvas has no perspective, so the card is
 * cut into upright strips, each as tall as its distance makes it.
 */
export function paintTurning(
  { context }: Pen,
  sides: [from: ImageBitmap, to: ImageBitmap],
  box: Box,
  turn: number,
): void {
  const side = sides[turn < 0.5 ? 0 : 1];
  const angle = Math.PI * (turn < 0.5 ? turn : turn - 1);
  const centre = centreOf(box);
  const nearness = (along: number) => (1 + 0.1 * Math.sin(turn * Math.PI)) * (EYE / (EYE - along * Math.sin(angle)));
  const edge = (along: number) => centre.x + along * Math.cos(angle) * box.width * nearness(along);
  for (let strip = 0; strip < STRIPS; strip++) {
    const [from, to] = [strip / STRIPS - 0.5, (strip + 1) / STRIPS - 0.5];
    const height = box.height * nearness((from + to) / 2);
    // Strips overlap a little, or seams would show between them.
    const width = edge(to) - edge(from) + 0.6;
    context.drawImage(
      side,
      (from + 0.5) * side.width,
      0,
      side.width / STRIPS,
      side.height,
      edge(from),
      centre.y - height / 2,
      width,
      height,
    );
  }
}

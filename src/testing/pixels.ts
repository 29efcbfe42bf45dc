import type { Point } from '../board/geometry.ts';
import { find, type AnyGame } from './mount.ts';

export const canvasOf = (game: Element) => find<HTMLCanvasElement>(game, '.stage canvas');

/** The canvas's own pixels under a rectangle of the viewport, or all of them. Reading them prompts no repaint. */
export function pixelsOf(game: Element, area?: DOMRect): ImageData {
  const canvas = canvasOf(game);
  if (!canvas.width || !canvas.height) return new ImageData(1, 1);
  const shown = canvas.getBoundingClientRect();
  const scale = area ? canvas.width / shown.width : 1;
  const [x, y, width, height] = area
    ? [area.x - shown.x, area.y - shown.y, area.width, area.height].map((length) => Math.round(length * scale))
    : [0, 0, canvas.width, canvas.height];
  // A copy, since a canvas that is read often changes how it draws.
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  copy.drawImage(canvas, -x, -y);
  return copy.getImageData(0, 0, width, height);
}

export function pixelsOfCell(game: Element & Pick<AnyGame, 'cellRect'>, row: number, col: number): ImageData {
  return pixelsOf(game, game.cellRect(row, col)!);
}

const hex = (channels: Uint8ClampedArray) =>
  `#${[...channels].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`.replace(/(?<=^.{7})ff$/, '');

/** As `#rrggbb`, or `#rrggbbaa` where the canvas is not opaque. */
export function colorAt(game: Element, { x, y }: Point): string {
  return hex(pixelsOf(game, new DOMRect(x, y, 1, 1)).data.subarray(0, 4));
}

/** Each colour in a picture, the commonest first. */
export function colorsIn({ data }: ImageData): string[] {
  const counts = new Map<number, number>();
  for (const pixel of new Uint32Array(data.buffer)) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonestFirst = [...counts].sort(([, a], [, b]) => b - a);
  return commonestFirst.map(([pixel]) => hex(new Uint8ClampedArray(Uint32Array.of(pixel).buffer)));
}

/** The share of pixels, from 0 to 1, that differ by more than rounding. Pictures of two sizes differ wholly. */
export function difference(a: ImageData, b: ImageData, tolerance = 8): number {
  if (a.width !== b.width || a.height !== b.height) return 1;
  let differing = 0;
  const [first, second] = [a.data, b.data];
  for (let start = 0; start < first.length; start += 4) {
    let gap = 0;
    for (let index = start; index < start + 4; index++) gap = Math.max(gap, Math.abs(first[index] - second[index]));
    if (gap > tolerance) differing++;
  }
  return differing / (a.width * a.height);
}

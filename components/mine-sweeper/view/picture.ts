import type { Region } from '../rules/types.ts';
import type { SpriteSheet } from './sprite-sheet.ts';

/** A grid of squares over the view. Square `n` of a row begins at device pixel `round(x + n * pitch)`. */
interface Squares {
  readonly region: Region;
  readonly x: number;
  readonly y: number;
  readonly pitch: number;
}

/** Near: a sprite for each cell. */
export interface Tiles extends Squares {
  readonly sprites: Uint8Array;
  readonly sheet: SpriteSheet;
}

/** Far: one flat colour for each cell, or for each block of cells. */
export interface Dots extends Squares {
  readonly image: ImageData;
}

export type Picture = Tiles | Dots;

/** Puts pictures on a canvas of its own. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  draw(picture: Picture): void;
  /** The canvas no longer holds the last picture. */
  reset(): void;
}

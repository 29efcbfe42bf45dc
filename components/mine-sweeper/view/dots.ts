import type { MineGame } from '../rules/game.ts';
import { Face, type Region } from '../rules/types.ts';
import { NUMBER_COLORS, type MineColor, type MinePalette } from './colors.ts';

type Rgb = [number, number, number];

/** How much of a numeral's colour shows in a cell too small for the numeral. */
const NUMBER_TINT = 0.45;

const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** A pixel for each block of `2 ** blockShift` cells a side. */
export interface Overview {
  readonly blocks: Region;
  readonly blockShift: number;
  readonly image: ImageData;
}

export function blankOverview({ top, left, rows, cols }: Region, blockShift: number): Overview {
  const count = (first: number, cells: number) => ((first + cells - 1) >> blockShift) - (first >> blockShift) + 1;
  const blocks = { top: top >> blockShift, left: left >> blockShift, rows: count(top, rows), cols: count(left, cols) };
  return { blocks, blockShift, image: new ImageData(blocks.cols, blocks.rows) };
}

/** The least shift that makes a block this many cells wide. */
export const shiftFor = (cells: number) => Math.max(0, Math.ceil(Math.log2(cells)));

/** The board from afar: a pixel for each cell, or for each square block of cells. */
export class DotPainter {
  private readonly rgb: (color: MineColor) => Rgb;
  /** One pixel for each face. */
  private readonly faceColors: Uint32Array;

  constructor(palette: MinePalette) {
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
    const known = new Map<MineColor, Rgb>();
    // Only a canvas can turn every notation of colour into bytes.
    this.rgb = (color) => {
      if (!known.has(color)) {
        pen.clearRect(0, 0, 1, 1);
        Object.assign(pen, { fillStyle: palette.colors[color] }).fillRect(0, 0, 1, 1);
        known.set(color, [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)] as Rgb);
      }
      return known.get(color)!;
    };
    const open = this.rgb('cell-open');
    const numbers = NUMBER_COLORS.map((color) => this.rgb(color).map((to, at) => mix(open[at], to, NUMBER_TINT)));
    const others: MineColor[] = ['cell', 'flag', 'mark', 'mine', 'danger', 'flag'];
    const bytes = [open, ...numbers, ...others.map(this.rgb)].flatMap((rgb) => [...rgb, 255]);
    this.faceColors = new Uint32Array(Uint8Array.from(bytes).buffer, 0, Face.wrongFlag + 1);
  }

  /** Fills in an overview, or a band of its rows. */
  paint(game: MineGame, overview: Overview, firstRow = 0, rows = Infinity): Overview {
    const { blocks, blockShift, image } = overview;
    const band = { ...blocks, top: blocks.top + firstRow, rows: Math.min(rows, blocks.rows - firstRow) };
    const bytes = image.data.subarray(firstRow * blocks.cols * 4, (firstRow + band.rows) * blocks.cols * 4);
    if (blockShift > 0) this.paintBlocks(game, band, blockShift, bytes);
    else this.paintCells(game, band, new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4));
    return overview;
  }

  private paintCells(game: MineGame, region: Region, pixels: Uint32Array): void {
    const faces = new Uint8Array(pixels.length);
    game.readFaces(region, faces);
    for (let index = 0; index < faces.length; index++) pixels[index] = this.faceColors[faces[index]];
  }

  private paintBlocks(game: MineGame, region: Region, blockShift: number, bytes: Uint8ClampedArray): void {
    const shares = new Uint8Array(region.rows * region.cols * 3);
    game.readOverview(region, blockShift, shares);
    const [closed, open, flag, mine] = (['cell', 'cell-open', 'flag', 'mine'] as const).map(this.rgb);
    for (let channel = 0; channel < 3; channel++) {
      const base = closed[channel];
      const [perOpen, perFlag, perMine] = [open, flag, mine].map((color) => (color[channel] - base) / 255);
      for (let share = 0, byte = channel; share < shares.length; share += 3, byte += 4) {
        bytes[byte] = base + shares[share] * perOpen + shares[share + 1] * perFlag + shares[share + 2] * perMine;
      }
    }
    for (let byte = 3; byte < bytes.length; byte += 4) bytes[byte] = 255;
  }
}

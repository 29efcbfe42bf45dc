import type { Dots, Picture, Renderer, Tiles } from './picture.ts';
import { SPRITE_COUNT } from './sprites.ts';

/** Canvas 2D. It repaints only the cells that changed, and on a pan slides the rest along. */
export class CanvasRenderer implements Renderer {
  readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d')!;
  private readonly dotCanvas = document.createElement('canvas');
  private shown?: Tiles;

  draw(picture: Picture): void {
    this.pen.imageSmoothingEnabled = false;
    if ('sprites' in picture) this.drawTiles(picture);
    else this.drawDots(picture);
  }

  reset(): void {
    this.shown = undefined;
  }

  private drawDots({ image, x, y, pitch }: Dots): void {
    const { width, height } = image;
    this.clear();
    Object.assign(this.dotCanvas, { width, height }).getContext('2d')!.putImageData(image, 0, 0);
    this.pen.drawImage(this.dotCanvas, x, y, width * pitch, height * pitch);
  }

  private drawTiles(tiles: Tiles): void {
    const { region, sprites, sheet, pitch } = tiles;
    const isAlike = this.shown?.pitch === pitch && this.shown.sheet === sheet;
    const kept = isAlike ? this.slide(this.shown!, tiles) : this.clear();
    for (let row = 0; row < region.rows; row++) {
      const top = Math.round(tiles.y + row * pitch);
      const height = Math.round(tiles.y + (row + 1) * pitch) - top;
      for (let col = 0; col < region.cols; col++) {
        const sprite = sprites[row * region.cols + col];
        if (kept?.(region.top + row, region.left + col) === sprite) continue;
        const left = Math.round(tiles.x + col * pitch);
        const width = Math.round(tiles.x + (col + 1) * pitch) - left;
        const [sheetX, sheetY] = [(sprite % SPRITE_COUNT) * sheet.size, Math.floor(sprite / SPRITE_COUNT) * sheet.size];
        if (kept) this.pen.clearRect(left, top, width, height);
        this.pen.drawImage(sheet.image, sheetX, sheetY, width, height, left, top, width, height);
      }
    }
    this.shown = tiles;
  }

  /** Moves the old picture to where the new one needs it, and tells which sprite each cell then shows whole. */
  private slide(old: Tiles, { region, x, y, pitch }: Tiles): (row: number, col: number) => number | undefined {
    const { top, left, rows, cols } = old.region;
    const shiftX = Math.round(x - old.x - (region.left - left) * pitch);
    const shiftY = Math.round(y - old.y - (region.top - top) * pitch);
    if (shiftX || shiftY) {
      this.pen.globalCompositeOperation = 'copy';
      this.pen.drawImage(this.canvas, shiftX, shiftY);
      this.pen.globalCompositeOperation = 'source-over';
    }
    // Cells on the side that slides into view were cut by the edge of the canvas.
    const [firstRow, endRow] = [top + Number(shiftY > 0), top + rows - Number(shiftY < 0)];
    const [firstCol, endCol] = [left + Number(shiftX > 0), left + cols - Number(shiftX < 0)];
    return (row, col) =>
      row >= firstRow && row < endRow && col >= firstCol && col < endCol
        ? old.sprites[(row - top) * cols + col - left]
        : undefined;
  }

  private clear(): undefined {
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.reset();
  }
}

import { Face } from '../rules/types.ts';
import type { MinePalette } from './colors.ts';

/** Every face, and then the looks that only the view knows. */
export const Sprite = { ...Face, pressed: 15, hovered: 16, suggested: 17 } as const;
export const SPRITE_COUNT = 18;

type Pen = CanvasRenderingContext2D;

// Art is drawn on a square of 100 units.
const MINE_SPIKES = 'M50 21v58M21 50h58M30.5 30.5l39 39M69.5 30.5l-39 39';
const FLAG_POLE = 'M33 20v55M24 76h24';
const FLAG_CLOTH = 'M36 17c13 1 25 12 44 19-15 9-29 18-44 21z';
const CROSS = 'M26 26l48 48M74 26L26 74';
const BURST = 'M50 6l9 24 23-12-11 23 23 9-23 9 11 23-23-12-9 24-9-24-23 12 11-23-23-9 23-9-11-23 23 12z';

/** Draws one cell, `size` device pixels wide, at the pen's origin. */
export class SpritePainter {
  private readonly unit: number;
  /** Whole pixels, so that edges are sharp. */
  private readonly gap: number;

  constructor(
    private readonly pen: Pen,
    private readonly palette: MinePalette,
    private readonly size: number,
  ) {
    this.unit = size / 100;
    this.gap = Math.max(1, Math.round(size * 0.05));
  }

  /** `progress` runs from 0, when the cell still looks closed, to 1. */
  paint(sprite: number, progress: number): void {
    const { colors } = this.palette;
    if (sprite <= 8 || sprite === Sprite.mine || sprite === Sprite.fatalMine) {
      this.ground(sprite === Sprite.fatalMine ? colors.danger : colors['cell-open']);
      this.art(1, () => this.contents(sprite));
      if (progress < 1) this.scaled(1 - 0.6 * progress, 1 - progress, () => this.cover());
    } else if (sprite === Sprite.pressed) {
      this.ground(colors['cell-open']);
      this.scaled(1, 0.3, () => this.ground(colors.cell));
    } else if (sprite === Sprite.wrongFlag) {
      this.ground(colors['cell-open']);
      this.art(1, () => this.wrongFlag(progress));
    } else {
      this.cover();
      if (sprite === Sprite.hovered) this.scaled(1, 0.6, () => this.ground(colors.bevel));
      else this.art(0.4 + 0.6 * progress, () => this.contents(sprite));
    }
  }

  private contents(sprite: number): void {
    const { colors } = this.palette;
    if (sprite >= 1 && sprite <= 8) this.glyph(String(sprite), colors[`number-${sprite as 1}`]);
    else if (sprite === Sprite.flag) this.flag();
    else if (sprite === Sprite.question) this.glyph('?', colors.mark);
    else if (sprite === Sprite.mine) this.mine(colors.mine, colors['cell-open']);
    else if (sprite === Sprite.suggested) this.target();
    else if (sprite === Sprite.fatalMine) {
      this.fill(BURST, colors['cell-open']);
      this.disc(50, 50, 18, colors.mine);
      this.disc(44, 44, 4.5, colors['cell-open']);
    }
  }

  private ground(color: string | CanvasGradient, inset = { top: 0, bottom: 0 }): void {
    const { pen, size, gap } = this;
    const [start, side] = [gap >> 1, size - gap];
    pen.beginPath();
    const radius = Math.min(side / 2, size * 0.15 * this.palette.roundness);
    pen.roundRect(start, start + inset.top, side, side - inset.top - inset.bottom, radius);
    pen.fillStyle = color;
    pen.fill();
  }

  /** A raised tile: a lip of shadow below, and light from above. */
  private cover(): void {
    const { pen, size } = this;
    const { cell, bevel, shadow } = this.palette.colors;
    const [lip, rim] = [Math.max(1, Math.round(size * 0.07)), Math.max(1, Math.round(size * 0.025))];
    this.ground(cell);
    this.ground(shadow);
    this.ground(cell, { top: 0, bottom: lip });
    this.ground(bevel, { top: 0, bottom: size / 2 });
    this.ground(cell, { top: rim, bottom: lip });
    // The light fades by its alpha alone: a gradient to `transparent` would pass through grey.
    pen.save();
    for (let band = 1; band <= 6; band++) {
      pen.globalAlpha *= band === 1 ? 0.075 : 1;
      this.ground(bevel, { top: rim, bottom: lip + (size * band) / 9 });
    }
    pen.restore();
  }

  private glyph(text: string, color: string): void {
    const { pen } = this;
    Object.assign(pen, { font: `800 64px ${this.palette.fontFamily}`, textAlign: 'center', fillStyle: color });
    const { actualBoundingBoxAscent, actualBoundingBoxDescent } = pen.measureText(text);
    pen.fillText(text, 50, 50 + (actualBoundingBoxAscent - actualBoundingBoxDescent) / 2);
  }

  private flag(): void {
    const { flag, mark } = this.palette.colors;
    this.stroke(FLAG_CLOTH, mark, 8);
    this.stroke(FLAG_POLE, mark, 7);
    this.fill(FLAG_CLOTH, flag);
    this.stroke(FLAG_CLOTH, flag, 2);
  }

  private wrongFlag(progress: number): void {
    const { colors } = this.palette;
    this.stroke(FLAG_POLE, colors.cell, 8);
    this.fill(FLAG_CLOTH, colors.cell);
    this.pen.globalAlpha = progress;
    this.stroke(CROSS, colors['cell-open'], 14);
    this.stroke(CROSS, colors.danger, 8);
  }

  private mine(color: string, glint: string): void {
    this.stroke(MINE_SPIKES, color, 7);
    this.disc(50, 50, 22, color);
    this.disc(43, 43, 5.5, glint);
  }

  private target(): void {
    const { mark } = this.palette.colors;
    this.stroke('M28 48a22 22 0 1 0 44 0a22 22 0 1 0-44 0', mark, 7);
    this.disc(50, 48, 8, mark);
  }

  private art(scale: number, draw: () => void): void {
    this.scaled(scale, 1, () => {
      const offset = (this.gap >> 1) - this.gap / 2;
      this.pen.transform(this.unit, 0, 0, this.unit, offset, offset);
      draw();
    });
  }

  private scaled(scale: number, alpha: number, draw: () => void): void {
    const { pen } = this;
    const shift = (this.size * (1 - scale)) / 2;
    pen.save();
    pen.transform(scale, 0, 0, scale, shift, shift);
    pen.globalAlpha *= alpha;
    draw();
    pen.restore();
  }

  private fill(path: string, fillStyle: string): void {
    Object.assign(this.pen, { fillStyle }).fill(new Path2D(path));
  }

  private stroke(path: string, strokeStyle: string, lineWidth: number): void {
    Object.assign(this.pen, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke(new Path2D(path));
  }

  private disc(x: number, y: number, radius: number, color: string): void {
    this.stroke(`M${x} ${y}h.01`, color, 2 * radius);
  }
}

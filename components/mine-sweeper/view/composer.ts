import type { Motion } from '../../../src/board/motion.ts';
import type { Cell } from '../../../src/game/rules.ts';
import type { MineGame } from '../rules/game.ts';
import type { Effect, Region } from '../rules/types.ts';
import type { MinePalette } from './colors.ts';
import { DotPainter } from './dots.ts';
import type { Hand } from './input.ts';
import type { Dots, Picture, Tiles } from './picture.ts';
import { Ripples, type Snapshot } from './ripples.ts';
import { SpriteSheet } from './sprite-sheet.ts';
import { Sprite } from './sprites.ts';
import type { Viewport } from './viewport.ts';

// In CSS pixels to a cell. They bound the work of a frame by the size of the view, whatever the board.
const MIN_TILE_ZOOM = 9;
const MIN_DOT_SIZE = 1.5;

/** How long each kind of effect takes to spread, in multiples of the duration token. */
const REACH = { opened: 0.8, marked: 0, exploded: 2.5 };

/** What the view adds to the game's own faces. */
export interface Marks {
  hand?: Hand;
  suggested?: Cell;
}

/** Works out the picture of each frame, for either renderer. */
export class Composer {
  private readonly ripples: Ripples;
  private snapshot?: Snapshot;
  private sheet?: SpriteSheet;
  private dotPainter?: DotPainter;

  constructor(
    private readonly viewport: Viewport,
    private readonly palette: MinePalette,
    motion: Motion,
  ) {
    this.ripples = new Ripples(motion);
  }

  get isMoving(): boolean {
    return this.ripples.isMoving;
  }

  get dots(): DotPainter {
    return (this.dotPainter ??= new DotPainter(this.palette));
  }

  /** The position or the theme is another one. */
  reset(): void {
    this.ripples.clear();
    this.snapshot = this.sheet = this.dotPainter = undefined;
  }

  animate(effects: readonly Effect[]): void {
    const effect = effects.at(-1);
    if (!effect || !this.snapshot) return;
    this.ripples.start(effect.kind === 'opened' ? effect.from : effect.cell, this.snapshot, REACH[effect.kind]);
  }

  compose(game: MineGame, marks: Marks, now: number): Picture {
    return this.viewport.zoom >= MIN_TILE_ZOOM ? this.composeTiles(game, marks, now) : this.composeDots(game);
  }

  private composeTiles(game: MineGame, marks: Marks, now: number): Tiles {
    const region = this.viewport.visible;
    const snapshot = (this.snapshot = { region, sprites: new Uint8Array(region.rows * region.cols) });
    game.readFaces(region, snapshot.sprites);
    addMarks(snapshot, marks);
    const sprites = this.ripples.apply(snapshot, now);
    const squares = this.squares(region, 1);
    const size = Math.ceil(squares.pitch - 1e-6);
    if (this.sheet?.size !== size || (this.isMoving && !this.sheet.hasStages)) {
      this.sheet = new SpriteSheet(this.palette, size, this.isMoving);
    }
    return { ...squares, sprites, sheet: this.sheet };
  }

  private composeDots(game: MineGame): Dots {
    this.ripples.clear();
    this.snapshot = undefined;
    const blockShift = Math.max(0, Math.ceil(Math.log2(MIN_DOT_SIZE / this.viewport.zoom)));
    const blocks = blocksOver(this.viewport.visible, blockShift);
    return { ...this.squares(blocks, 2 ** blockShift), image: this.dots.paint(game, blocks, blockShift) };
  }

  private squares(region: Region, cellsWide: number) {
    const { across, down, zoom, ratio } = this.viewport;
    const [x, y] = [across.edgeOf(region.left * cellsWide) * ratio, down.edgeOf(region.top * cellsWide) * ratio];
    return { region, x, y, pitch: zoom * cellsWide * ratio };
  }
}

export function blocksOver({ top, left, rows, cols }: Region, blockShift: number): Region {
  const count = (first: number, cells: number) => ((first + cells - 1) >> blockShift) - (first >> blockShift) + 1;
  return { top: top >> blockShift, left: left >> blockShift, rows: count(top, rows), cols: count(left, cols) };
}

function addMarks({ region, sprites }: Snapshot, { hand, suggested }: Marks): void {
  const replace = ({ row, col }: Cell, sprite: number, ...over: number[]) => {
    const [down, across] = [row - region.top, col - region.left];
    const index = down * region.cols + across;
    if (across >= 0 && across < region.cols && over.includes(sprites[index])) sprites[index] = sprite;
  };
  if (hand?.pressing) {
    const reach = hand.pressing === 'neighbours' ? 1 : 0;
    for (let row = hand.cell.row - reach; row <= hand.cell.row + reach; row++) {
      for (let col = hand.cell.col - reach; col <= hand.cell.col + reach; col++) {
        replace({ row, col }, Sprite.pressed, Sprite.hidden, Sprite.question);
      }
    }
  }
  if (suggested) replace(suggested, Sprite.suggested, Sprite.hidden);
  if (hand) replace(hand.cell, Sprite.hovered, Sprite.hidden);
}

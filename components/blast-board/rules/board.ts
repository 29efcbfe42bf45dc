import { isOnBoard } from '../../../src/game/cells.ts';
import type { Random } from '../../../src/game/random.ts';
import type { Cell } from '../../../src/game/rules.ts';
import type { Deal, Fall, Placed, Tile } from './types.ts';

export const isSuper = ({ special }: Tile) => special !== null && special !== 'crate';

/** The tiles, by spot: a cell's index in reading order. It knows gravity and groups, and nothing of scores or moves. */
export class Board {
  /** Every spot that is not a hole. */
  readonly spots: readonly number[];
  /** Empty at a hole, and between a burn and the fall. */
  readonly tiles: (Tile | undefined)[] = [];
  private nextId = 0;

  constructor(
    readonly deal: Deal,
    private readonly random: Random,
  ) {
    this.spots = Array.from({ length: deal.rows * deal.cols }, (_, spot) => spot).filter(
      (spot) => deal.shape?.[spot] !== '_',
    );
    for (const spot of this.spots) {
      this.tiles[spot] = deal.shape?.[spot] === 'x' ? this.make({ color: null, special: 'crate' }) : this.drawTile();
    }
    if (this.hasMove()) return;
    const color = random.below(deal.colors);
    for (const spot of this.findRoom((tile) => !tile.special)) this.tiles[spot] = this.make({ color, special: null });
  }

  make(tile: Omit<Tile, 'id'>): Tile {
    return { ...tile, id: this.nextId++ };
  }

  /** -1, where there is never a tile, for a cell off the board. */
  spotOf(cell: Cell): number {
    return isOnBoard(this.deal, cell) ? cell.row * this.deal.cols + cell.col : -1;
  }

  placed(spot: number): Placed {
    return { row: Math.floor(spot / this.deal.cols), col: spot % this.deal.cols, tile: this.tiles[spot]! };
  }

  neighbours(spot: number): number[] {
    const { cols } = this.deal;
    const around = [spot - cols, spot % cols > 0 ? spot - 1 : -1, spot % cols < cols - 1 ? spot + 1 : -1, spot + cols];
    return around.filter((each) => each >= 0 && this.tiles[each]);
  }

  /** The tiles of one colour joined to this one. Empty if it has no colour. */
  groupAt(spot: number): number[] {
    const color = this.tiles[spot]?.color ?? null;
    return color === null ? [] : this.spreadFrom(spot, (tile) => tile.color === color);
  }

  /** The groups that are large enough to burn. */
  groups(): number[][] {
    const seen = new Uint8Array(this.tiles.length);
    const groups: number[][] = [];
    for (const spot of this.spots) {
      const group = seen[spot] ? [] : this.groupAt(spot);
      for (const member of group) seen[member] = 1;
      if (group.length >= this.deal.minGroup) groups.push(group);
    }
    return groups;
  }

  hasMove(): boolean {
    return this.spots.some((spot) => isSuper(this.tiles[spot]!) || this.groupAt(spot).length >= this.deal.minGroup);
  }

  swap(one: number, other: number): void {
    [this.tiles[one], this.tiles[other]] = [this.tiles[other], this.tiles[one]];
  }

  /** Tiles drop straight down, past any holes, and new ones follow them. */
  fall(): Fall {
    const { cols } = this.deal;
    const columns = Array.from({ length: cols }, (): number[] => []);
    for (const spot of this.spots) columns[spot % cols].unshift(spot);
    const tiles = columns.flatMap((upward) => {
      const survivors = upward.filter((spot) => this.tiles[spot]).map((spot) => this.placed(spot));
      return upward.flatMap((spot, height) => {
        const survivor = survivors.at(height);
        this.tiles[spot] = survivor?.tile ?? this.drawTile();
        const landed = { ...this.placed(spot), fromRow: survivor?.row ?? survivors.length - height - 1 };
        return landed.fromRow === landed.row ? [] : landed;
      });
    });
    return { kind: 'fall', tiles };
  }

  /** Mixes the tiles, and then brings a group together if chance did not and some colour has enough. */
  shuffle(): void {
    const { spots, tiles, deal } = this;
    this.random.shuffle(spots.map((spot) => tiles[spot])).forEach((tile, index) => (tiles[spots[index]] = tile));
    if (this.hasMove()) return;
    const spotsOf = (color: number | null) => spots.filter((spot) => tiles[spot]!.color === color);
    const colors = new Set(spots.map((spot) => tiles[spot]!.color));
    const color = [...colors].find((each) => each !== null && spotsOf(each).length >= deal.minGroup);
    if (color === undefined) return;
    const room = this.findRoom(() => true);
    const outside = spotsOf(color).filter((spot) => !room.includes(spot));
    for (const spot of room) if (tiles[spot]!.color !== color) this.swap(spot, outside.pop()!);
  }

  /** Joined spots for the smallest group, somewhere at random. Empty if the board's shape has none. */
  private findRoom(accepts: (tile: Tile) => boolean): number[] {
    for (const spot of this.random.shuffle(this.spots.filter((each) => accepts(this.tiles[each]!)))) {
      const room = this.spreadFrom(spot, accepts, this.deal.minGroup);
      if (room.length >= this.deal.minGroup) return room.slice(0, this.deal.minGroup);
    }
    return [];
  }

  /** Nearest first. */
  private spreadFrom(start: number, accepts: (tile: Tile) => boolean, enough = Infinity): number[] {
    const reached = new Set([start]);
    for (const spot of reached) {
      if (reached.size >= enough) break;
      for (const next of this.neighbours(spot)) if (accepts(this.tiles[next]!)) reached.add(next);
    }
    return [...reached];
  }

  private drawTile(): Tile {
    return this.make({ color: this.random.below(this.deal.colors), special: null });
  }
}

import { isSuper, type Board } from './board.ts';
import type { Burn, Cause, Super, Tile } from './types.ts';

/** How many tiles above `superSize` a group needs for each super tile beyond a rocket, the largest first. */
const LADDER = [
  ['board', 12],
  ['color', 6],
  ['bomb', 3],
] as const;
const POINTS_PER_TILE = { booster: 20, superTile: 40 };

const groupPoints = (size: number) => 5 * size * (size + 1);

/** Something that is about to go off. */
interface Charge {
  cause: Cause;
  spot: number;
  hue?: number | undefined;
}

/** All that a move would burn, worked out without changing the board. */
export interface Plan {
  readonly burns: Burn[];
  readonly forges: Super | null;
}

/** The super tile that a group would leave. A rocket lies along the group's longer side. */
export function superFor(board: Board, group: number[]): Super | null {
  const excess = group.length - board.deal.superSize;
  if (excess <= 0) return null;
  const extent = (axis: 'row' | 'col') => new Set(group.map((spot) => board.placed(spot)[axis])).size;
  return LADDER.find(([, needed]) => excess >= needed)?.[0] ?? (extent('col') >= extent('row') ? 'row' : 'column');
}

export function planBomb(board: Board, spot: number): Plan {
  return { burns: setOff(board, [{ cause: 'booster', spot }]), forges: null };
}

/** `undefined` for a crate, or a group that is too small. */
export function planTap(board: Board, spot: number): Plan | undefined {
  if (isSuper(board.tiles[spot]!)) return { burns: tapSuper(board, spot), forges: null };
  const group = board.groupAt(spot);
  if (group.length < board.deal.minGroup) return undefined;
  return { burns: setOff(board, [{ cause: 'group', spot }]), forges: superFor(board, group) };
}

function combination(one: Tile, other: Tile): Cause | undefined {
  const count = (...kinds: Super[]) => [one, other].filter(({ special }) => kinds.includes(special as Super)).length;
  const [lines, bombs] = [count('row', 'column'), count('bomb')];
  return lines + bombs < 2 ? undefined : (['cross', 'wideCross', 'bigBomb'] as const)[bombs];
}

function tapSuper(board: Board, spot: number): Burn[] {
  const tile = board.tiles[spot]!;
  const chargeOf = ({ special, hue }: Tile): Charge => ({ cause: special as Super, spot, hue });
  const beside = board.neighbours(spot).filter((each) => isSuper(board.tiles[each]!));
  const partnerSpot = beside.find((each) => combination(tile, board.tiles[each]!)) ?? beside.at(0);
  if (partnerSpot === undefined) return setOff(board, [chargeOf(tile)], [spot]);
  const partner = board.tiles[partnerSpot]!;
  const cause = combination(tile, partner);
  return setOff(board, cause ? [{ cause, spot }] : [tile, partner].map(chargeOf), [spot, partnerSpot]);
}

/** Runs a chain, wave by wave. The `spent` tiles burn with the first charge, and do not go off again. */
function setOff(board: Board, charges: Charge[], spent: number[] = []): Burn[] {
  const burned = new Set<number>();
  const sweeps = new Set<string>();
  const burns: Burn[] = [];
  for (let wave = 0; charges.length > 0; wave++) {
    charges = charges.flatMap((charge) => {
      const { cause, spot, hue } = charge;
      // A second sweep of the same colour, or of the whole board, would search it for nothing.
      const sweep = cause === 'board' ? cause : cause === 'color' && `${hue}`;
      if (sweep && sweeps.has(sweep)) return [];
      if (sweep) sweeps.add(sweep);

      const radius = board.deal.blastRadius * (cause === 'bigBomb' ? 2 : 1);
      const take = (spots: number[]) =>
        spots.filter((each) => board.tiles[each] && !burned.has(each) && burned.add(each));
      const hit = take([...spent, ...areaOf(board, charge, radius)]);
      const isCrate = (each: number) => board.tiles[each]!.special === 'crate';
      const broken = take(hit.flatMap((each) => (isCrate(each) ? [] : board.neighbours(each).filter(isCrate))));
      const points =
        cause === 'group'
          ? groupPoints(hit.length)
          : hit.length * POINTS_PER_TILE[cause === 'booster' ? cause : 'superTile'];
      const { row, col } = board.placed(spot);
      const tiles = [...hit, ...broken].map((each) => board.placed(each));
      if (tiles.length > 0) burns.push({ kind: 'burn', wave, cause, from: { row, col }, radius, tiles, points });

      const caught = hit.filter((each) => isSuper(board.tiles[each]!) && !spent.includes(each));
      return caught.map((each) => ({
        cause: board.tiles[each]!.special as Super,
        spot: each,
        hue: board.tiles[each]!.hue,
      }));
    });
  }
  return burns;
}

function areaOf(board: Board, { cause, spot, hue }: Charge, radius: number): readonly number[] {
  const { rows, cols } = board.deal;
  const { row, col } = board.placed(spot);
  const box = (down: number, across: number) => {
    const spots: number[] = [];
    for (let y = Math.max(0, row - down); y <= Math.min(rows - 1, row + down); y++) {
      for (let x = Math.max(0, col - across); x <= Math.min(cols - 1, col + across); x++) spots.push(y * cols + x);
    }
    return spots;
  };
  switch (cause) {
    case 'group':
      return board.groupAt(spot);
    case 'row':
      return box(0, cols);
    case 'column':
      return box(rows, 0);
    case 'cross':
      return [...box(0, cols), ...box(rows, 0)];
    case 'wideCross':
      return [...box(radius, cols), ...box(rows, radius)];
    case 'color':
      return board.spots.filter((each) => board.tiles[each]!.color === hue);
    case 'board':
      return board.spots;
    default:
      return box(radius, radius);
  }
}

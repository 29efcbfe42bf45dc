import type { Clue } from './puzzle.ts';
import type { Task } from './task.ts';

/** Cells that the same clues touch. Only the number of mines among them matters. */
export interface Group {
  readonly cells: number[];
  readonly clues: Tally[];
}

/** A clue, as the sweep passes over it. */
interface Tally {
  readonly mines: number;
  readonly groups: Group[];
  cellsAhead: number;
  /** The place value of its digit in a state, or 0 until the sweep reaches it. */
  place: number;
}

/** The ways to fill one group, each of which leads from a state before it to a state after it. */
export interface Layer {
  readonly cells: number[];
  /** Three numbers for each way: the state before, the state after, and the mines in the group. */
  readonly ways: number[];
  /** How many states come after it, and the fewest and the most mines laid by then. */
  readonly states: number;
  readonly fewest: number;
  readonly most: number;
}

// A state has a digit for each clue that is partly filled: the mines it has so far. A double holds 16 such digits.
const RADIX = 9;
const MAX_DIGITS = 16;
const MAX_WAYS = 60_000;
const WAYS_PER_STEP = 2000;

function groupsOf(clues: Clue[]): Set<Group> {
  const talliesByCell = new Map<number, Tally[]>();
  for (const { cells, mines } of clues) {
    const tally = { mines, groups: [], cellsAhead: cells.length, place: 0 };
    for (const cell of cells) if (!talliesByCell.get(cell)?.push(tally)) talliesByCell.set(cell, [tally]);
  }
  const groups = new Set<Group>();
  for (const [cell, tallies] of talliesByCell) {
    const isAlike = ({ clues }: Group) => clues.length === tallies.length && clues.every((at, i) => at === tallies[i]);
    if (tallies[0].groups.find(isAlike)?.cells.push(cell)) continue;
    const group = { cells: [cell], clues: tallies };
    groups.add(group);
    for (const tally of tallies) tally.groups.push(group);
  }
  return groups;
}

/** Always goes on with the clue that is nearest to full, so that few are partly filled at a time. */
function* inSweepOrder(groups: Set<Group>): Generator<Group> {
  for (const first of groups) {
    let begun: Tally[] = [];
    for (let group: Group | undefined = first; group;) {
      groups.delete(group);
      for (const clue of group.clues) if (!clue.place) begun.push(clue);
      yield group;
      begun = begun.filter((clue) => clue.cellsAhead > 0);
      let fullest: Tally | undefined = begun[0];
      for (const clue of begun) if (clue.cellsAhead < fullest.cellsAhead) fullest = clue;
      group = fullest?.groups.find((next) => groups.has(next));
    }
  }
}

/**
 * Every way to satisfy the clues, as paths through layers. Beginnings that leave the same to do share a state,
 * so a long frontier costs its length, and not the number of its solutions. Gives `undefined` if it is too tangled.
 */
export function* sweep(clues: Clue[]): Task<Layer[] | undefined> {
  const freePlaces = [1];
  while (freePlaces.length < MAX_DIGITS) freePlaces.unshift(freePlaces[0] * RADIX);
  const layers: Layer[] = [];
  let before = [{ digits: 0, index: 0, fewest: 0, most: 0 }];
  let wayCount = 0;

  for (const group of inSweepOrder(groupsOf(clues))) {
    const { cells } = group;
    for (const clue of group.clues) {
      clue.cellsAhead -= cells.length;
      if (!(clue.place ||= freePlaces.pop() ?? 0)) return undefined;
    }
    const after = new Map<number, (typeof before)[0]>();
    const ways = [];
    let fewest = Infinity;
    let most = 0;
    for (const from of before) {
      let min = 0;
      let max = cells.length;
      let keptDigits = from.digits;
      let digitsPerMine = 0;
      for (const { mines, cellsAhead, place } of group.clues) {
        const laid = Math.floor(from.digits / place) - Math.floor(from.digits / (place * RADIX)) * RADIX;
        min = Math.max(min, mines - laid - cellsAhead);
        max = Math.min(max, mines - laid);
        if (cellsAhead > 0) digitsPerMine += place;
        else keptDigits -= laid * place;
      }
      for (let mines = min; mines <= max; mines++) {
        const digits = keptDigits + mines * digitsPerMine;
        let to = after.get(digits);
        if (!to) after.set(digits, (to = { digits, index: after.size, fewest: Infinity, most: 0 }));
        fewest = Math.min(fewest, (to.fewest = Math.min(to.fewest, from.fewest + mines)));
        most = Math.max(most, (to.most = Math.max(to.most, from.most + mines)));
        ways.push(from.index, to.index, mines);
        if (++wayCount > MAX_WAYS) return undefined;
        if (wayCount % WAYS_PER_STEP === 0) yield;
      }
    }
    layers.push({ cells, ways, states: after.size, fewest, most });
    if (after.size === 0) break;
    for (const clue of group.clues) if (clue.cellsAhead === 0) freePlaces.push(clue.place);
    before = [...after.values()];
  }
  return layers;
}

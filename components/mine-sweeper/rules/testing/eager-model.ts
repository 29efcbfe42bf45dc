import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { MineGame } from '../game.ts';
import { Face } from '../types.ts';

export function facesOf(game, region = { top: 0, left: 0, ...game.size }) {
  const faces = new Uint8Array(region.rows * region.cols);
  game.readFaces(region, faces);
  return faces;
}

/** Runs a move to its end in the smallest slices, and gives all its effects. */
export function finish(game, effects = []) {
  while (game.unfinished) effects.push(...game.unfinished.step(0));
  return effects;
}

/** The mines of a settled deal, 1 or 0 for each cell of a region, as the game shows them at its end. */
export function minesOf(deal, seed, region = { top: 0, left: 0, rows: deal.rows, cols: deal.cols }) {
  const game = new MineGame(deal, seed);
  game.outcome = 'lost';
  return facesOf(game, region).map((face) => Number(face === Face.mine));
}

/** The rules at their plainest: a value for each cell, and a flood that goes cell by cell. */
export class EagerModel {
  outcome = 'playing';
  lastOpened = [];
  fatal = [];

  constructor({ rows, cols }, mines) {
    Object.assign(this, { rows, cols });
    this.cells = Array.from(mines, (isMine, index) => {
      return { row: Math.floor(index / cols), col: index % cols, isMine: !!isMine, isOpen: false, mark: Face.hidden };
    });
    for (const cell of this.cells) cell.number = this.around(cell).filter(({ isMine }) => isMine).length;
  }

  at({ row, col }) {
    return row >= 0 && col >= 0 && col < this.cols ? this.cells[row * this.cols + col] : undefined;
  }

  around(cell) {
    const near = [];
    for (let row = cell.row - 1; row <= cell.row + 1; row++) {
      for (let col = cell.col - 1; col <= cell.col + 1; col++) near.push(this.at({ row, col }));
    }
    return near.filter((other) => other && other !== cell);
  }

  /** Gives whether the move was legal. */
  play(move) {
    const cell = this.at(move);
    if (!cell || this.outcome !== 'playing' || cell.isOpen !== (move.action === 'chord')) return false;
    this.lastOpened = [];
    if (move.action === 'mark') {
      const cycle = move.skipQuestion ? [Face.hidden, Face.flag] : [Face.hidden, Face.flag, Face.question];
      cell.mark = cycle[(cycle.indexOf(cell.mark) + 1) % cycle.length];
      return true;
    }
    const closed = (move.action === 'open' ? [cell] : this.around(cell)).filter(({ isOpen }) => !isOpen);
    const targets = closed.filter(({ mark }) => mark !== Face.flag);
    if (targets.length === 0) return false;
    if (move.action === 'chord' && closed.length - targets.length !== cell.number) return false;

    this.fatal = targets.filter(({ isMine }) => isMine);
    this.flood(targets.filter(({ isMine }) => !isMine));
    if (this.fatal.length > 0) this.outcome = 'lost';
    else if (this.cells.every(({ isMine, isOpen }) => isMine || isOpen)) this.outcome = 'won';
    return true;
  }

  flood(starts) {
    const reached = new Set(starts);
    for (const cell of reached) {
      if (cell.isOpen) continue;
      if (cell.number === 0) for (const near of this.around(cell)) reached.add(near);
      cell.isOpen = cell.mark !== Face.flag;
      if (cell.isOpen) this.lastOpened.push(cell);
    }
  }

  /** The fewest opens that clear a fresh board. */
  bbbv() {
    const safe = this.cells.filter(({ isMine }) => !isMine);
    let opens = 0;
    for (const cell of [...safe.filter(({ number }) => number === 0), ...safe]) {
      if (!cell.isOpen) opens++;
      this.flood([cell]);
    }
    return opens;
  }

  faceOf(cell) {
    if (cell.isOpen) return cell.number;
    if (this.outcome === 'won') return Face.flag;
    if (this.outcome === 'playing') return cell.mark;
    if (cell.mark === Face.flag) return cell.isMine ? Face.flag : Face.wrongFlag;
    return this.fatal.includes(cell) ? Face.fatalMine : cell.isMine ? Face.mine : cell.mark;
  }

  state() {
    const count = (holds) => this.cells.filter(holds).length;
    return {
      faces: this.cells.map((cell) => this.faceOf(cell)).join(''),
      outcome: this.outcome,
      opened: count(({ isOpen }) => isOpen),
      minesLeft:
        count(({ isMine }) => isMine) - count((cell) => [Face.flag, Face.wrongFlag].includes(this.faceOf(cell))),
    };
  }
}

const anyPlace = fc.noBias(fc.nat(1e6));
const side = fc.constantFrom(2, 3, 4, 9, 31, 32, 33, 63, 64, 65, 97, 128, 129, 193);
const density = fc.constantFrom(0, 0.002, 0.02, 0.06, 0.09, 0.12, 0.2, 0.5, 0.6, 0.97, 1);

/** Settled deals whose sides straddle the edges of words and chunks, from two mines to all cells but one. */
export const boards = fc
  .tuple(side, side, density, fc.constantFrom('opening', 'safe'), anyPlace, anyPlace, fc.string())
  .map(([rows, cols, density, firstClick, row, col, seed]) => {
    const mines = Math.min(rows * cols - 1, Math.max(2, Math.round(density * rows * cols)));
    // Half of the first opens are where chunks meet, or at the edge of a smaller board.
    const along = (length, place) =>
      place & 1 ? Math.min(length - 1, 63 + ((place >> 1) & 1)) : (place >> 1) % length;
    return {
      deal: { rows, cols, mines, firstClick, firstOpen: { row: along(rows, row), col: along(cols, col) } },
      seed,
    };
  });

const markOf = (cell) => ({ action: 'mark', ...cell });
const placeOf = ({ row, col }) => ({ row, col });
const pick = (cells, place) => (cells.length > 0 ? [cells[place % cells.length]] : []);
const isBorder = (model) => (cell) => cell.isOpen && cell.number > 0 && model.around(cell).some((near) => !near.isOpen);

/** Ways to choose the next moves. Blind ones alone would seldom chord, and would lose at once. */
const HABITS = {
  openSafe: (model, place) =>
    pick(
      model.cells.filter(({ isMine, isOpen }) => !isMine && !isOpen),
      place,
    ).map((cell) => ({ action: 'open', ...placeOf(cell) })),
  markAny: (model, place) => pick(model.cells, place).map((cell) => markOf(placeOf(cell))),
  flagPatch: (model, place) => pick(model.cells, place).flatMap((cell) => model.around(cell).map(placeOf).map(markOf)),
  markAgain: (model, place) =>
    pick(
      model.cells.filter(({ mark }) => mark !== Face.hidden),
      place,
    ).map((cell) => ({ ...markOf(placeOf(cell)), ...(place % 3 === 0 && { skipQuestion: true }) })),
  flagAndChord: (model, place) =>
    pick(model.cells.filter(isBorder(model)), place).flatMap((cell) => {
      const closed = model.around(cell).filter(({ isOpen }) => !isOpen);
      const flags = place % 4 ? closed.filter(({ isMine }) => isMine) : closed.slice(0, cell.number);
      const missing = flags.filter(({ mark }) => mark === Face.hidden);
      return [...missing.map(placeOf).map(markOf), { action: 'chord', ...placeOf(cell) }];
    }),
  blind: ({ rows, cols }, place) => [
    {
      action: place % 3 ? 'chord' : 'open',
      row: ((place >> 2) % (rows + 2)) - 1,
      col: ((place >> 9) % (cols + 2)) - 1,
    },
  ],
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(HABITS)), anyPlace), { minLength: 4, maxLength: 14 });

export const games = fc.tuple(boards, steps).map(([board, steps]) => ({ ...board, steps }));

/** Plays both, demanding that they accept the same moves, and calls `afterMove` for each accepted one. */
export function playAgainstModel({ deal, seed, steps }, afterMove = () => {}) {
  const game = new MineGame(deal, seed);
  const model = new EagerModel(deal, minesOf(deal, seed));
  const moves = [];
  for (const [habit, place] of steps) {
    for (const move of HABITS[habit](model, place)) {
      const effects = game.play(move);
      expect(effects !== undefined, JSON.stringify(move)).to.equal(model.play(move));
      if (!effects) continue;
      moves.push(move);
      afterMove(game, model, finish(game, effects));
    }
  }
  return { game, model, moves };
}

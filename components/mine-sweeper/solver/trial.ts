/** What the trial knows of a cell. */
export const Seen = { closed: 0, open: 1, mine: 2, margin: 3 } as const;

/** Cells off the board on each side, so that a clue's neighbours' neighbours need no bounds check. */
export const MARGIN = 2;

/** Plays a board by what one number, or two that overlap, can prove. */
export class Trial {
  readonly seen: Uint8Array;
  openCount = 0;

  private readonly neighbours: number[];
  private readonly partners: number[];
  /** Open cells to look at again: first alone, and then, as that costs more, in pairs. */
  private readonly changed: number[] = [];
  private readonly undecided = new Set<number>();

  /** `mines` has `stride` places for each row, and `cells` are the places that are on the board. */
  constructor(
    private readonly mines: Uint8Array,
    stride: number,
    cells: number[],
  ) {
    this.seen = new Uint8Array(mines.length).fill(Seen.margin);
    for (const cell of cells) this.seen[cell] = Seen.closed;
    const stepsWithin = (line: number[]) => line.flatMap((row) => line.map((col) => row * stride + col));
    this.neighbours = stepsWithin([-1, 0, 1]).filter(Boolean);
    this.partners = stepsWithin([-2, -1, 0, 1, 2]).filter(Boolean);
  }

  touches(cell: number, kind: number): boolean {
    return this.neighbours.some((step) => this.seen[cell + step] === kind);
  }

  /** Learns what is in a cell, or that it has changed. */
  reveal(cell: number): void {
    this.openCount += Number(!this.mines[cell]) - Number(this.seen[cell] === Seen.open);
    this.seen[cell] = this.mines[cell] ? Seen.mine : Seen.open;
    this.recheckAround(cell);
  }

  recheckAround(cell: number): void {
    for (const step of this.neighbours) if (this.seen[cell + step] === Seen.open) this.changed.push(cell + step);
    this.changed.push(cell);
  }

  /** Goes on until nothing more can be proved. */
  advance(): void {
    this.applySingles();
    for (const cell of this.undecided) {
      this.undecided.delete(cell);
      this.applyPair(cell);
      this.applySingles();
    }
  }

  private applySingles(): void {
    for (let cell; (cell = this.changed.pop());) {
      const closed = this.closedAround(cell);
      const mines = this.minesAmong(closed);
      if (mines === 0 || mines === closed.length) for (const near of closed) this.reveal(near);
      else this.undecided.add(cell);
    }
  }

  /** If one number needs all its own cells to exceed another by as much as it does, the other's own cells are safe. */
  private applyPair(cell: number): void {
    const closed = this.closedAround(cell);
    if (closed.length === 0) return;
    for (const step of this.partners) {
      const others = this.closedAround(cell + step);
      const own = closed.filter((near) => !others.includes(near));
      if (own.length === closed.length) continue;
      const theirs = others.filter((near) => !closed.includes(near));
      const excess = this.minesAmong(closed) - this.minesAmong(others);
      if (own.length + theirs.length === 0 || (excess !== own.length && -excess !== theirs.length)) continue;
      for (const near of [...own, ...theirs]) this.reveal(near);
      this.changed.push(cell);
      return;
    }
  }

  /** None, unless the cell is open. */
  private closedAround(cell: number): number[] {
    const closed: number[] = [];
    if (this.seen[cell] !== Seen.open) return closed;
    for (const step of this.neighbours) if (this.seen[cell + step] === Seen.closed) closed.push(cell + step);
    return closed;
  }

  /** For the closed cells around a number, this is the number less the mines found: what a player knows too. */
  private minesAmong(cells: number[]): number {
    return cells.reduce((sum, cell) => sum + this.mines[cell], 0);
  }
}

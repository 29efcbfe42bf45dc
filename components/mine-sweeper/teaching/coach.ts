import { inSlices, type Chore } from '../../../src/element/chores.ts';
import type { Director } from '../../../src/element/definition.ts';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { describeHint } from '../narration.ts';
import { analyse, type Analysis } from '../solver/index.ts';
import type { MineKit } from '../types.ts';
import { FileDesk } from './file-desk.ts';
import { Viewer } from './viewer.ts';

export interface Hint {
  row: number;
  col: number;
  /** Exactly 0 for a proven cell, and only then. */
  mineProbability: number;
}

/** What helps a player learn: hints, the odds, the verdict on a loss, and recordings. */
export class Coach implements Director {
  readonly viewer: Viewer;
  readonly files: FileDesk;
  /** Of the position on show or, after a loss, of the one before the fatal move. */
  analysis?: Analysis;
  isHinting = false;
  showsOdds = false;
  private chore?: Chore<Analysis | undefined>;

  constructor(private readonly kit: MineKit) {
    this.viewer = new Viewer(kit);
    this.files = new FileDesk(kit, this.viewer);
  }

  get takesMoves(): boolean {
    return !this.viewer.film;
  }

  jumped(): void {
    const { session } = this.kit;
    this.chore?.cancel();
    this.chore = this.analysis = undefined;
    this.isHinting = false;
    if (session.review) return;
    if (session.status === 'lost') void this.study();
    // The odds would spoil a new game's record unasked.
    this.showsOdds &&= !!session.playthrough?.assisted;
    if (this.showsOdds && session.status === 'playing') void this.study();
  }

  moved(): void {
    this.jumped();
  }

  /** An estimate covers only what was near the view. */
  viewMoved(): void {
    if (!this.showsOdds || !this.analysis?.isEstimate || this.isHinting || this.kit.session.isOver) return;
    this.analysis = this.chore = undefined;
    void this.study();
  }

  toggleOdds(): void {
    this.kit.noteAssistance();
    this.showsOdds = !this.showsOdds;
    this.jumped();
    this.show();
  }

  async hint(): Promise<Hint | null> {
    const { session, view } = this.kit;
    const asked = session.playthrough;
    while (session.busy) await session.busy;
    if (session.playthrough !== asked || session.status !== 'playing' || session.review) return null;
    this.kit.noteAssistance();
    const analysis = await this.study();
    if (!analysis) return null;
    const {
      best: { row, col },
      mineProbability,
    } = analysis;
    this.isHinting = true;
    view.pointOut({ row, col });
    this.kit.announce(
      `${this.kit.text('cellLabel', { state: this.kit.text('hint'), row: row + 1, col: col + 1 })}. ${describeHint(this.kit, analysis)}`,
    );
    this.show();
    return { row, col, mineProbability };
  }

  private study(): Promise<Analysis | undefined> {
    if (this.analysis) return Promise.resolve(this.analysis);
    const chore = (this.chore ??= this.kit.chores.start(async (signal) => {
      const analysis = await this.analyse(signal);
      if (signal.aborted) return undefined;
      this.analysis = analysis;
      this.show();
      return analysis;
    }));
    return chore.result.finally(() => chore === this.chore && (this.chore = undefined));
  }

  private async analyse(signal: AbortSignal): Promise<Analysis | undefined> {
    const { session, view } = this.kit;
    let subject = session.playthrough!;
    if (session.isOver) {
      const { rules, position, seed, moves } = subject;
      subject = new Playthrough(rules, position.deal, seed);
      subject.seek(moves, moves.length - 1);
      await inSlices({ step: (deadline) => (subject.step(deadline), subject.isBusy ? undefined : true) }, signal);
    }
    while (session.busy && !signal.aborted) await session.busy;
    return signal.aborted ? undefined : inSlices(analyse(subject.position, view.visibleRegion), signal);
  }

  private show(): void {
    this.kit.view.relabel();
    this.kit.host.requestUpdate();
  }
}

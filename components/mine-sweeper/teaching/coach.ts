import type { Chore } from '../../../src/element/chores.ts';
import { inSlices } from '../../../src/element/slices.ts';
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
  /** Where the view was for the last analysis. An estimate covers only what was near it. */
  private analysedView = '';

  constructor(private readonly kit: MineKit) {
    this.viewer = new Viewer(kit);
    this.files = new FileDesk(kit, this.viewer);
    kit.host.addController({ hostUpdated: () => this.keepUp() });
  }

  get takesMoves(): boolean {
    return !this.viewer.film;
  }

  jumped(): void {
    this.chore?.cancel();
    this.chore = this.analysis = undefined;
    this.isHinting = false;
    // The odds would spoil a new game's record unasked.
    this.showsOdds &&= !!this.kit.session.playthrough?.assisted;
  }

  moved(): void {
    this.jumped();
  }

  /** Works out the odds or the verdict, if they are wanted and missing. */
  keepUp(): void {
    const { status, review } = this.kit.session;
    const isWanted = status === 'lost' || (status === 'playing' && this.showsOdds && !this.isHinting);
    if (isWanted && !review && this.kit.host.isConnected) void this.study();
  }

  toggleOdds(): void {
    this.kit.noteAssistance();
    this.showsOdds = !this.showsOdds;
    this.show();
  }

  async hint(): Promise<Hint | null> {
    const { session, view, text } = this.kit;
    const asked = session.playthrough;
    while (session.busy) await session.busy;
    if (session.playthrough !== asked || session.status !== 'playing' || session.review || asked!.isBusy) return null;
    this.kit.noteAssistance();
    const analysis = await this.study();
    if (!analysis || analysis !== this.analysis) return null;
    const { row, col } = analysis.best;
    this.isHinting = true;
    view.pointOut({ row, col });
    const place = text('cellLabel', { state: text('hint'), row: row + 1, col: col + 1 });
    this.kit.announce(`${place}. ${describeHint(this.kit, analysis)}`);
    this.show();
    return { row, col, mineProbability: analysis.mineProbability };
  }

  private study(): Promise<Analysis | undefined> {
    const { session, view, chores } = this.kit;
    const seen = JSON.stringify(view.camera.viewport.visible);
    const isOutOfView = this.analysis?.isEstimate && !session.isOver && seen !== this.analysedView;
    if (this.analysis && !isOutOfView) return Promise.resolve(this.analysis);
    const chore = (this.chore ??= chores.start(async (signal) => {
      const analysis = await this.analyse(signal);
      if (signal.aborted) return undefined;
      [this.analysis, this.analysedView, this.chore] = [analysis, seen, undefined];
      this.show();
      return analysis;
    }));
    // Removal cancels it.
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
    const analysis = signal.aborted ? undefined : await inSlices(analyse(subject.position, view.visibleRegion), signal);
    // Players of one seed share a board only if they begin at the same cell.
    const suggested = this.kit.options.seed && subject.position.suggestedCell;
    return analysis && suggested ? { ...analysis, best: suggested } : analysis;
  }

  private show(): void {
    this.kit.view.relabel();
    this.kit.host.requestUpdate();
  }
}

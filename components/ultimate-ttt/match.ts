import type { Director } from '../../src/element/definition.ts';
import { Playthrough } from '../../src/game/playthrough.ts';
import { Problem } from '../../src/game/problem.ts';
import type { Cell } from '../../src/game/rules.ts';
import { Cpu } from './cpu/cpu.ts';
import { Music } from './music.ts';
import { describeAdvice } from './narration.ts';
import { isCpu } from './options.ts';
import type { Mode } from './rules/types.ts';
import { EMPTY_ENTRY, Shelf } from './shelf.ts';
import type { Answer } from './solver/index.ts';
import type { TttKit } from './types.ts';

/** A run of games: the opponent, the score, and a board put by for each mode. */
export class Match implements Director {
  readonly shelf: Shelf;
  /** The hint for the position on show. */
  advice?: Answer;
  private readonly cpu: Cpu;
  /** Counts changes of position, so that a late hint can tell that it is late. */
  private changes = 0;

  constructor(private readonly kit: TttKit) {
    this.shelf = new Shelf(kit.dealer.keeper);
    this.cpu = new Cpu(kit);
    new Music(kit);
  }

  get takesMoves(): boolean {
    return !this.cpu.isToPlay;
  }

  /** Back to the last move of a person's. X makes the even ones. */
  get undoCount(): number {
    const moves = this.kit.session.playthrough?.moves ?? [];
    const last = moves.findLastIndex((_, index) => !isCpu(this.kit.options, index % 2 ? 'o' : 'x'));
    return last < 0 ? 0 : moves.length - last;
  }

  jumped(): void {
    this.changes++;
    this.advice = undefined;
    this.cpu.interrupt();
  }

  moved(ending?: { isFirst: boolean }): void {
    this.jumped();
    if (!ending?.isFirst) return;
    const { deal, winner } = this.kit.session.playthrough!.position;
    const side = winner ?? 'draws';
    this.shelf.update(deal.mode, { [side]: this.shelf.read(deal.mode)[side] + 1 });
  }

  leaving(): void {
    const { playthrough } = this.kit.session;
    if (!playthrough) return;
    this.shelf.update(playthrough.position.deal.mode, { save: playthrough.moveCount ? playthrough.save() : undefined });
  }

  async hint(timeMs?: number): Promise<Cell | null> {
    const { kit, changes } = this;
    const game = kit.session.playthrough?.position;
    if (game?.outcome !== 'playing') return null;
    kit.noteAssistance();
    const answer = await this.cpu.advise(game, timeMs);
    if (answer && changes === this.changes) {
      this.advice = answer;
      kit.announce(describeAdvice(kit, answer));
      kit.view.relabel();
      kit.host.requestUpdate();
    }
    return answer ? { row: answer.move.row, col: answer.move.col } : null;
  }

  /** Goes on with the chosen mode's board, or starts one. */
  open(): void {
    const { kit } = this;
    const { mode } = kit.options;
    const { save } = this.shelf.read(mode);
    try {
      if (save) kit.dealer.begin(Playthrough.restore(kit.definition.rules, save));
      else kit.newGame();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      kit.dealer.reportBadSave(error);
      kit.newGame();
    }
    this.shelf.update(mode, { save: undefined });
  }

  switchTo(mode: Mode): void {
    this.leaving();
    this.kit.choose({ mode });
    if (this.kit.session.playthrough) this.open();
  }

  reset(mode: Mode): void {
    this.shelf.update(mode, EMPTY_ENTRY);
    this.kit.newGame();
  }
}

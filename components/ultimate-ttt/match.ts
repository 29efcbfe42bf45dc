import type { Director } from '../../src/element/definition.ts';
import { Playthrough } from '../../src/game/playthrough.ts';
import { Problem } from '../../src/game/problem.ts';
import type { Cell } from '../../src/game/rules.ts';
import { Cpu } from './cpu/cpu.ts';
import { Music } from './music.ts';
import { describeAdvice } from './narration.ts';
import { isCpu } from './options.ts';
import type { Deal, Mode } from './rules/types.ts';
import { EMPTY_ENTRY, Shelf } from './shelf.ts';
import type { Answer } from './solver/index.ts';
import type { TttKit } from './types.ts';

/** A run of games: the opponent, the score, and a board put by for each mode. */
export class Match implements Director {
  readonly shelf: Shelf;
  /** The hint for the position on show. */
  advice?: Answer;
  private readonly cpu: Cpu;

  constructor(private readonly kit: TttKit) {
    this.shelf = new Shelf(kit.store);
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
    this.advice = undefined;
    this.cpu.interrupt();
  }

  moved(ending?: { isFirst: boolean }): void {
    this.jumped();
    const { deal, winner } = this.kit.session.playthrough!.position;
    const side = winner ?? 'draws';
    const point = ending?.isFirst && { [side]: this.shelf.read(deal.mode)[side] + 1 };
    this.shelf.update(deal.mode, { ...point, save: undefined });
  }

  leaving(next?: Partial<Deal>): void {
    const { playthrough } = this.kit.session;
    if (!playthrough?.moveCount || this.kit.session.isOver) return;
    const { mode } = playthrough.position.deal;
    if (next?.mode !== mode) this.shelf.update(mode, { save: playthrough.save() });
  }

  async hint(timeMs?: number): Promise<Cell | null> {
    const { kit } = this;
    const game = kit.session.playthrough?.position;
    if (game?.outcome !== 'playing') return null;
    kit.noteAssistance();
    const answer = await this.cpu.advise(game, timeMs);
    if (answer) {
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
      const isKept = this.shelf.setAside();
      kit.dealer.reportBadSave(error);
      kit.newGame();
      if (!isKept) return;
    }
    this.shelf.update(mode, { save: undefined });
  }

  switchTo(mode: Mode): void {
    this.kit.choose({ mode });
    if (this.kit.session.playthrough) this.open();
  }

  reset(mode: Mode): void {
    this.shelf.update(mode, EMPTY_ENTRY);
    this.kit.newGame();
  }
}

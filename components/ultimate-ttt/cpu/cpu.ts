import { clamp } from '../../../src/board/geometry.ts';
import { delay, type Chore } from '../../../src/element/chores.ts';
import { freshSeed } from '../../../src/game/random.ts';
import { isCpu } from '../options.ts';
import type { TttGame } from '../rules/game.ts';
import type { Answer, Level } from '../solver/index.ts';
import type { TttKit } from '../types.ts';
import { Thinker } from './thinker.ts';

const THINKING_MS = 500;
const MAX_THINKING_MS = 60_000;
/** A quick reply waits this many times the duration token, so that the player sees their own mark land first. */
const LEAST_PAUSE = 2;

/** The computer: as the opponent, which moves exactly once in each of its turns, and as an adviser. */
export class Cpu {
  private readonly thinker: Thinker;
  private turn?: { level: Level; chore: Chore<void> };
  /** For the present position, by thinking time. */
  private readonly hints = new Map<number, Chore<Answer | undefined>>();

  constructor(private readonly kit: TttKit) {
    this.thinker = new Thinker(kit.host);
    kit.host.addController({ hostUpdated: () => this.takeTurn(), hostDisconnected: () => this.interrupt() });
  }

  get isToPlay(): boolean {
    const game = this.kit.session.playthrough?.position;
    return game?.outcome === 'playing' && isCpu(this.kit.options, game.turn);
  }

  /** Whatever it was thinking about is out of date. */
  interrupt(): void {
    this.standDown();
    for (const chore of this.hints.values()) chore.cancel();
    this.hints.clear();
  }

  advise(game: TttGame, timeMs = THINKING_MS): Promise<Answer | undefined> {
    const limited = clamp(Number(timeMs) || 0, 1, MAX_THINKING_MS);
    const chore = this.hints.get(limited) ?? this.kit.chores.start((signal) => this.ask(game, 'hard', limited, signal));
    this.hints.set(limited, chore);
    return chore.result;
  }

  private standDown(): void {
    this.turn?.chore.cancel();
    this.turn = undefined;
  }

  private takeTurn(): void {
    const { session, options, host, chores, view } = this.kit;
    const isDue = this.isToPlay && session.status === 'playing' && host.isConnected;
    const level = isDue && options.opponent !== 'human' ? options.opponent : undefined;
    if (level === this.turn?.level) return;
    this.standDown();
    if (!level) return;
    const chore = chores.start(async (signal) => {
      const game = session.playthrough!.position;
      const [answer] = await Promise.all([
        this.ask(game, level, THINKING_MS, signal),
        delay(LEAST_PAUSE * view.duration, signal),
      ]);
      if (answer && !signal.aborted) session.play({ ...answer.move, byCpu: true });
    });
    this.turn = { level, chore };
  }

  private ask({ deal, moves }: TttGame, level: Level, timeMs: number, signal: AbortSignal) {
    return this.thinker.ask({ mode: deal.mode, moves: [...moves], level, timeMs, seed: freshSeed() }, signal);
  }
}

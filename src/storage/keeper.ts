import type { ReactiveControllerHost } from 'lit';
import { Playthrough } from '../game/playthrough.ts';
import { Problem } from '../game/problem.ts';
import type { GameTypes, Rules } from '../game/rules.ts';
import type { Choices, Slot } from './slot.ts';

export interface Kept<Game extends GameTypes> {
  playthrough?: Playthrough<Game>;
  choices?: Choices;
  problem?: Problem;
}

/** Keeps the game in progress in a slot. */
export class Keeper<Game extends GameTypes> {
  slot?: Slot;

  private playthrough?: Playthrough<Game>;
  private isDue = false;
  private lastWritten?: string;

  constructor(
    host: ReactiveControllerHost,
    private readonly rules: Rules<Game>,
  ) {
    const saveClock = () => this.saveClock();
    host.addController({
      hostConnected() {
        document.addEventListener('visibilitychange', saveClock);
        addEventListener('pagehide', saveClock);
      },
      hostDisconnected() {
        document.removeEventListener('visibilitychange', saveClock);
        removeEventListener('pagehide', saveClock);
        saveClock();
      },
    });
  }

  /** Changes to a slot, and gives what it holds. */
  open(slot: Slot): Kept<Game> {
    this.moveTo(slot);
    let choices: Choices | undefined;
    try {
      const contents = slot.read();
      choices = contents.choices;
      return { choices, playthrough: contents.save ? Playthrough.restore(this.rules, contents.save) : undefined };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      slot.reject();
      return { choices, problem: error };
    }
  }

  moveTo(slot: Slot): void {
    this.flush();
    this.slot = slot;
    this.lastWritten = undefined;
  }

  /** Saves before this task ends, so that a script's thousand moves cost one write. */
  save(playthrough: Playthrough<Game> | undefined): void {
    this.playthrough = playthrough;
    if (!this.isDue) queueMicrotask(() => this.flush());
    this.isDue = true;
  }

  /** For a game that nobody has played yet: it is only written over one that it replaces. */
  replace(playthrough: Playthrough<Game> | undefined): void {
    if (this.isDue || this.slot?.peek()?.save) this.save(playthrough);
  }

  /** Time passes between moves. It is saved only over this tab's own last save, which another tab may have overtaken. */
  saveClock(): void {
    this.isDue ||= this.lastWritten !== undefined && this.lastWritten === this.slot?.peek()?.save;
    this.flush();
  }

  private flush(): void {
    if (!this.isDue) return;
    this.isDue = false;
    this.lastWritten = this.playthrough?.save();
    this.slot?.update({ save: this.lastWritten });
  }
}

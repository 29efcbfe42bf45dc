import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../board/lifetime.ts';

export function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.onabort = () => resolve(clearTimeout(timer));
  });
}

export interface Chore<Result> {
  /** `undefined` as soon as the chore is cancelled. */
  readonly result: Promise<Result | undefined>;
  cancel(): void;
}

/** What a game does besides its moves: thinking, solving, fetching. `settled` waits for it, and removal cancels it. */
export class Chores {
  private readonly running = new Set<Chore<unknown>>();

  constructor(host: ReactiveControllerHost) {
    whileConnected(host, () => [() => this.running.forEach((chore) => chore.cancel())]);
  }

  /** Resolves when some chore has ended. `undefined` if none is running. */
  get busy(): Promise<unknown> | undefined {
    return [...this.running][0]?.result.catch(() => undefined);
  }

  start<Result>(run: (signal: AbortSignal) => Promise<Result>): Chore<Result> {
    const controller = new AbortController();
    let giveUp: (nothing: undefined) => void;
    const result = new Promise<Result | undefined>((resolve, reject) => {
      giveUp = resolve;
      run(controller.signal).then(resolve, reject);
    });
    const chore = {
      result: result.finally(() => this.running.delete(chore)),
      cancel() {
        giveUp(undefined);
        controller.abort();
      },
    };
    this.running.add(chore);
    return chore;
  }
}

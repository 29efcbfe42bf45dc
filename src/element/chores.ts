import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../board/lifetime.ts';
import type { Work } from '../game/rules.ts';
import { SLICE_MS } from './background.ts';

/** A message is the one way to yield that is neither clamped nor slowed in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Works on the main thread in short slices until there is a result. An abort gives `undefined`. */
export async function inSlices<Result>(work: Work<Result | undefined>, signal: AbortSignal) {
  for (await nextTask(); !signal.aborted; await nextTask()) {
    const result = work.step(performance.now() + SLICE_MS);
    if (result !== undefined) return result;
  }
  return undefined;
}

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

import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../board/lifetime.ts';
import { inSlices } from './slices.ts';

/** Long work that must be finished, such as a flood. It rests while the host is detached. */
export class Background {
  /** Resolves when the work stops. `undefined` if it has. */
  busy?: Promise<unknown>;
  private isWanted = false;
  /** Aborts when the host is removed. */
  private connection?: AbortSignal;

  /** `slice` returns whether any work is left. */
  constructor(
    host: ReactiveControllerHost,
    private readonly slice: (deadline: number) => boolean,
  ) {
    whileConnected(host, () => {
      const controller = new AbortController();
      this.connection = controller.signal;
      if (this.isWanted) this.start();
      return [() => controller.abort(), () => (this.busy = this.connection = undefined)];
    });
  }

  start(): void {
    this.isWanted = true;
    if (this.connection) this.busy ??= inSlices(this, this.connection);
  }

  step(deadline: number): 'done' | undefined {
    this.isWanted = false;
    try {
      // The slice may itself call `start`.
      if (this.slice(deadline)) this.start();
    } catch (error) {
      reportError(error);
    }
    if (this.isWanted) return undefined;
    this.busy = undefined;
    return 'done';
  }
}

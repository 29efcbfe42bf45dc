import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Clock } from '../game/clock.ts';

/** Renders the host again each time a running clock reaches a new second. */
export class Ticker implements ReactiveController {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly clock: () => Clock | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.timer);
    const clock = this.clock();
    if (clock?.isRunning) this.timer = setTimeout(() => this.host.requestUpdate(), 1000 - (clock.read() % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}

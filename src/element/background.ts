import type { ReactiveController, ReactiveControllerHost } from 'lit';

export const SLICE_MS = 6;

/** Does a slice of work, and returns whether any is left. */
export type Slice = (deadline: number) => boolean;

/** Runs long work in short tasks, so that input and painting get in between. It rests while the host is detached. */
export class Background implements ReactiveController {
  /** Nested timeouts are clamped to 4 ms, which would halve the rate. Messages are not. */
  private channel?: MessageChannel;
  private isWanted = false;
  private isConnected = false;
  private stopped?: Promise<void>;
  private onStop?: () => void;

  constructor(
    host: ReactiveControllerHost,
    private readonly slice: Slice,
  ) {
    host.addController(this);
  }

  /** Resolves when the work stops. `undefined` if it has. */
  get busy(): Promise<void> | undefined {
    return this.stopped;
  }

  start(): void {
    this.isWanted = true;
    if (this.channel || !this.isConnected) return;
    this.stopped = new Promise((resolve) => (this.onStop = resolve));
    this.channel = new MessageChannel();
    this.channel.port1.onmessage = () => this.run();
    this.channel.port2.postMessage(null);
  }

  hostConnected(): void {
    this.isConnected = true;
    if (this.isWanted) this.start();
  }

  hostDisconnected(): void {
    this.isConnected = false;
    this.stop();
  }

  private run(): void {
    this.isWanted = false;
    try {
      // The slice may itself call `start`.
      if (this.slice(performance.now() + SLICE_MS)) this.isWanted = true;
    } finally {
      if (this.isWanted) this.channel?.port2.postMessage(null);
      else this.stop();
    }
  }

  private stop(): void {
    if (this.channel) this.channel.port1.onmessage = null;
    this.channel?.port1.close();
    this.channel = this.stopped = undefined;
    this.onStop?.();
  }
}

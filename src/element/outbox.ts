import type { GameEventDetails } from './events.ts';

/** Sends the element's events in order, and only between changes, since a listener may make another change. */
export class Outbox {
  private readonly waiting: Event[] = [];
  private isHeld = false;

  constructor(private readonly target: EventTarget) {}

  send<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void {
    this.after(() => this.waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }

  /** Whatever `change` sends goes out when it is complete. */
  after<Value>(change: () => Value): Value {
    if (this.isHeld) return change();
    this.isHeld = true;
    try {
      return change();
    } finally {
      for (let event; (event = this.waiting.shift());) this.target.dispatchEvent(event);
      this.isHeld = false;
    }
  }
}

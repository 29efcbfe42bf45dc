import type { LitElement } from 'lit';
import type { Notice } from '../chrome/notices.ts';
import type { Problem } from '../game/problem.ts';
import type { ErrorCode } from './events.ts';
import type { Outbox } from './outbox.ts';

/** Tells the player and the page what went wrong: the one by a notice, the other by `game-error`. */
export class Notices {
  /** The latest of each kind. The text is made when shown, so that it follows the language. */
  private readonly passing = new Map<ErrorCode, () => string>();
  private attributeProblems: Problem[] = [];

  constructor(
    private readonly host: LitElement,
    private readonly outbox: Outbox,
    private readonly explain: (problem: Problem) => string,
  ) {}

  get all(): Notice[] {
    return [
      ...this.attributeProblems.map((problem) => ({ text: this.explain(problem) })),
      ...[...this.passing].map(([code, text]) => ({ text: text(), dismiss: () => this.dismiss(code) })),
    ];
  }

  report(code: ErrorCode, text: () => string): void {
    this.passing.set(code, text);
    // Storage may fail in the middle of a render.
    queueMicrotask(() => this.host.requestUpdate());
    this.outbox.send('game-error', { code, message: text() });
  }

  dismiss(code: ErrorCode): void {
    this.passing.delete(code);
    this.host.requestUpdate();
  }

  /** These stay on show until the page mends them, and each is reported once. */
  setAttributeProblems(problems: Problem[]): void {
    const known = this.attributeProblems.map(({ message }) => message);
    this.attributeProblems = problems;
    for (const problem of problems.filter(({ message }) => !known.includes(message))) {
      this.outbox.send('game-error', { code: 'bad-attribute', message: this.explain(problem) });
    }
  }
}

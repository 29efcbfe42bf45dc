import { wrap, type Remote } from 'comlink';
import type { ReactiveControllerHost } from 'lit';
import { whileConnected } from '../../../src/board/lifetime.ts';
import { inSlices } from '../../../src/element/slices.ts';
import { Engine, type Answer, type Question } from '../solver/index.ts';
import type { Desk } from './desk.ts';
import InlineWorker from './worker.ts?worker&inline';

interface Helper {
  desk: Remote<Desk>;
  /** Rejects when the worker is refused, fails or is dismissed. */
  gone: Promise<never>;
  dismiss(): void;
}

/** Answers questions one at a time: in a worker, or where the page refuses one, in slices on the main thread. */
export class Thinker {
  private helper?: Helper;
  private isWorkerRefused = false;
  private engine?: Engine;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    whileConnected(host, () => [() => this.dismiss()]);
  }

  /** An abort gives `undefined`. */
  ask(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    const answer = this.queue.then(() => this.answer(question, signal));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async answer(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    if (!this.isWorkerRefused && this.host.isConnected && !signal.aborted) {
      try {
        return await this.askWorker(question, signal);
      } catch {
        this.isWorkerRefused = !signal.aborted;
        this.dismiss();
      }
    }
    return signal.aborted ? undefined : inSlices((this.engine ??= new Engine()).think(question), signal);
  }

  private async askWorker(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    const { desk, gone } = (this.helper ??= hire());
    await Promise.race([desk.begin(question), gone]);
    let answer: Answer | undefined;
    while (!answer && !signal.aborted) answer = await Promise.race([desk.step(), gone]);
    return answer;
  }

  private dismiss(): void {
    this.helper?.dismiss();
    this.helper = undefined;
  }
}

/** A security policy refuses a worker by a throw in some engines, and by a later `error` event in others. */
function hire(): Helper {
  const worker = new InlineWorker();
  let leave: (reason: Error) => void;
  const gone = new Promise<never>((_, reject) => (leave = reject));
  const dismiss = () => {
    worker.terminate();
    leave(new Error('The worker is gone'));
  };
  worker.onerror = (event) => {
    event.preventDefault();
    dismiss();
  };
  return { desk: wrap<Desk>(worker), gone, dismiss };
}

import type { Work } from '../../../src/game/rules.ts';

/** Long work, which yields wherever it may be paused. */
export type Task<Result> = Generator<void, Result, void>;

/** Its steps give `undefined` until the task is done, and the result from then on. */
export function inSteps<Result>(task: Task<Result>): Work<Result | undefined> {
  let result: Result | undefined;
  return {
    step(deadline) {
      while (result === undefined) {
        const next = task.next();
        if (next.done) return (result = next.value);
        if (performance.now() >= deadline) break;
      }
      return result;
    },
  };
}

import { drive } from './driver.ts';
import { eventually } from './waiting.ts';

const tasks: (() => unknown)[] = [];

/** Runs when the current test ends, latest first. */
export function afterTest(task: () => unknown): void {
  tasks.push(task);
}

// The runner leaves each engine with a viewport of its own.
before(() => drive('emulate', {}));

// Every test starts with an empty page and storage, nothing held down and nothing emulated.
afterEach(async () => {
  for (const task of tasks.splice(0).reverse()) await task();
  await drive('reset');
  await eventually(() => !document.hidden, 'the tests’ tab to come back');
  localStorage.clear();
  scrollTo(0, 0);
});

// The runner hangs on a failure that it cannot clone, such as one that compares elements.
afterEach(function () {
  const failure = this.currentTest?.err ?? {};
  for (const side of ['actual', 'expected']) {
    try {
      structuredClone(Reflect.get(failure, side));
    } catch {
      Reflect.set(failure, side, String(Reflect.get(failure, side)));
    }
  }
});

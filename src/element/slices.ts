import type { Work } from '../game/rules.ts';

const SLICE_MS = 6;

/** Works in short tasks, so that input and painting get in between, until there is a result. An abort gives none. */
export async function inSlices<Result>(work: Work<Result | undefined>, signal: AbortSignal) {
  // A message is the one way to yield that is neither clamped nor slowed in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  try {
    for (await nextTask(); !signal.aborted; await nextTask()) {
      const result = work.step(performance.now() + SLICE_MS);
      if (result !== undefined) return result;
    }
    return undefined;
  } finally {
    port1.close();
  }
}

// What benchmarks share. They run in a page that src/tooling/bench.js opens, and their console is the terminal.

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ratio = (more: number, less: number) => `${(more / less).toFixed(more / less < 20 ? 1 : 0)}×`;

/** A share of wins with its 95% margin, from scores of 0 to 1. */
export function withMargin(scores: number[]): string {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
  return `${(100 * mean).toFixed(1)}% ± ${(196 * Math.sqrt(variance / scores.length)).toFixed(1)}`;
}

/** Garbage and typed arrays included. */
export const heapBytes = (): number => performance.memory.usedJSHeapSize;

/** Dead arrays are freed a while after the collection that finds them. */
export async function collectedHeapBytes(): Promise<number> {
  for (let round = 0; round < 3; round++) await gc({ type: 'major', execution: 'async' });
  return heapBytes();
}

/** Resolves after the callbacks that have already asked for the next frame. */
export const nextPaint = () => new Promise(requestAnimationFrame);

export async function timed(action: () => unknown): Promise<number> {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** The longest that a waiting message was held up during `action`. That is at least its longest task. */
export async function longestTask(action: () => unknown): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  let [longest, last] = [0, performance.now()];
  const note = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port1.onmessage = note;
  note();
  await action();
  note();
  port1.close();
  return longest;
}

/** How long the frame callbacks that `action` causes take, as columns for a table. */
export async function frameScriptTimes(action: () => unknown): Promise<Record<string, string>> {
  const times: number[] = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => void timed(() => callback(now)).then((ms) => times.push(ms)));
  await action();
  window.requestAnimationFrame = request;
  times.sort((a, b) => a - b);
  const at = (share: number) => `${times[Math.round(share * (times.length - 1))].toFixed(1)} ms`;
  return { Median: at(0.5), '95th percentile': at(0.95), Longest: at(1) };
}

/** As Markdown, ready for the manual. */
export function printTable(title: string, rows: Record<string, unknown>[]): void {
  const cells = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

import { collectedHeapBytes, heapBytes, median, nextPaint, timed } from '../../../src/testing/bench.ts';
import '../index.ts';
import { EagerBoard } from './eager-board.ts';

export const SEEDS = ['a', 'b', 'c'];

/** Runs `use` on a started game in a view of 1,254 × 640 px, looking at the middle of the board. */
export async function withGame(properties, use) {
  const { side, ...rest } = properties;
  const game = Object.assign(document.createElement('mine-sweeper'), {
    ...{ rows: side, cols: side, autostart: true, noStorage: true, muted: true, motion: 'reduced', ...rest },
  });
  await document.body.appendChild(game).settled;
  game.scrollToCell(side / 2, side / 2);
  await game.settled;
  // The browser is still putting the first picture on screen.
  for (let frame = 0; frame < 4; frame++) await nextPaint();
  try {
    return await use(game, () => game.play({ action: 'open', row: side / 2, col: side / 2 }));
  } finally {
    game.remove();
  }
}

function cellsInView(game) {
  const middle = game.boardSize.rows / 2;
  return Array.from({ length: 27 * 51 }, (_, index) =>
    game.cellAt(middle - 13 + Math.floor(index / 51), middle - 25 + (index % 51)),
  ).join();
}

export function measureEager(side, mines, seed) {
  gc();
  const started = performance.now();
  const board = new EagerBoard(side, mines, seed);
  board.openFirst();
  return { ms: performance.now() - started, bytes: board.cells.byteLength + board.queue.byteLength };
}

/** The view counts as shown at the first frame in which its cells are as the whole flood leaves them. */
export async function measureLazy(side, mines, seed) {
  const { wholeMs, bytes, finalView } = await withGame({ side, mines, seed }, async (game, openFirst) => {
    const heapBefore = await collectedHeapBytes();
    let peak = 0;
    const sampler = setInterval(() => (peak = Math.max(peak, heapBytes())), 20);
    const wholeMs = await timed(() => openFirst() && game.settled);
    clearInterval(sampler);
    return { wholeMs, bytes: Math.max(peak, heapBytes()) - heapBefore, finalView: cellsInView(game) };
  });
  const shownMs = await withGame({ side, mines, seed }, async (game, openFirst) => {
    let ms = await timed(() => openFirst() && nextPaint());
    while (cellsInView(game) !== finalView) ms += await timed(nextPaint);
    return ms;
  });
  return { shownMs, wholeMs, bytes };
}

/** Each figure's median over the seeds. */
export async function overSeeds(measure) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await measure(seed));
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
}

export const stageOf = (game) => game.shadowRoot.querySelector('.stage');

export function turnWheel(game, init) {
  stageOf(game).dispatchEvent(
    new WheelEvent('wheel', { bubbles: true, cancelable: true, clientX: 640, clientY: 420, ...init }),
  );
}

/** Pans round a circle, and gives the mean time of a frame. */
export async function panFrames(game, count) {
  const ms = await timed(async () => {
    for (let frame = 0; frame < count; frame++) {
      turnWheel(game, { deltaX: 12 * Math.cos(frame / 15), deltaY: 12 * Math.sin(frame / 15) });
      await nextPaint();
    }
  });
  return ms / count;
}

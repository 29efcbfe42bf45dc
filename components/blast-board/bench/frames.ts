import { frameScriptTimes, printTable } from '../../../src/testing/bench.ts';
import '../index.ts';

async function measure(side) {
  const game = Object.assign(document.createElement('blast-board'), {
    ...{
      rows: side,
      cols: side,
      colors: 2,
      target: 1e15,
      maxMoves: 99,
      seed: 'bench',
      autostart: true,
      noStorage: true,
      muted: true,
    },
  });
  await document.body.appendChild(game).settled;
  const cells = Array.from({ length: side ** 2 }, (_, index) => ({ row: Math.floor(index / side), col: index % side }));
  const findSun = () => cells.find(({ row, col }) => game.cellAt(row, col).special === 'board');
  const plain = () => cells.filter(({ row, col }) => game.cellAt(row, col).special === null);
  for (let tries = 0; !findSun(); tries++) game.play({ action: 'tap', ...plain().at((tries * 37) % plain().length) });
  await game.settled;
  const times = await frameScriptTimes(() => game.play({ action: 'tap', ...findSun() }) && game.settled);
  game.remove();
  return { Board: `${side} × ${side}`, ...times };
}

export async function wholeBoardBurn() {
  await measure(50);
  printTable('Script time in each frame of a whole-board burn', [await measure(9), await measure(50)]);
}

import type { Random } from '../../../src/game/random.ts';

// Stadlober's bound on the width of the hat: 2·√(2/e) and 3 − 2·√(3/e).
const WIDTH_PER_DEVIATION = 1.7155277699214135;
const WIDTH_MARGIN = 0.8989161620588988;

/**
 * How many of `mines`, spread evenly at random over `cells`, fall in a given `part` of those cells.
 * Sampled by the ratio of uniforms, with only the arithmetic that every engine rounds alike.
 */
export function drawHypergeometric(random: Random, cells: number, mines: number, part: number): number {
  const safeCells = cells - mines;
  const fewest = Math.max(0, part - safeCells);
  const most = Math.min(part, mines);
  if (fewest === most) return most;

  const mean = (part * mines) / cells;
  const variance = (mean * (safeCells / cells) * (cells - part)) / (cells - 1);
  const width = WIDTH_PER_DEVIATION * Math.sqrt(variance + 0.5) + WIDTH_MARGIN;
  const mode = Math.floor(((part + 1) * (mines + 1)) / (cells + 2));
  for (;;) {
    const height = random.fraction();
    const count = Math.floor(mean + 0.5 + (width * (random.fraction() - 0.5)) / height);
    if (count < fewest || count > most) continue;

    // The chance of `count` against that of the mode, as a running product that only falls.
    const needed = height * height;
    let odds = 1;
    for (let above = mode + 1; above <= count && odds >= needed; above++) {
      odds *= ((mines - above + 1) * (part - above + 1)) / (above * (safeCells - part + above));
    }
    for (let below = mode; below > count && odds >= needed; below--) {
      odds *= (below * (safeCells - part + below)) / ((mines - below + 1) * (part - below + 1));
    }
    if (odds >= needed) return count;
  }
}

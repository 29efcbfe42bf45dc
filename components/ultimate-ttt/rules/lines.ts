import type { Cell } from '../../../src/game/rules.ts';
import type { Line } from './types.ts';

/** The cells along a small board, and the boards along the large one. */
export const SIDE = 3;

/** Every place of a square grid, in reading order. */
export function placesOf(side: number): Cell[] {
  return Array.from({ length: side * side }, (_, index) => ({ row: Math.floor(index / side), col: index % side }));
}

function linesOf(side: number): Line[] {
  const steps = Array.from({ length: side }, (_, step) => step);
  return [
    ...steps.map((row) => steps.map((col) => ({ row, col }))),
    ...steps.map((col) => steps.map((row) => ({ row, col }))),
    steps.map((step) => ({ row: step, col: step })),
    steps.map((step) => ({ row: step, col: side - 1 - step })),
  ];
}

export const LINES: readonly Line[] = linesOf(SIDE);

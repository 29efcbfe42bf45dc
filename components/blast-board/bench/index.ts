export * from './frames.ts';
export * from './move-cost.ts';
export * from './win-rates.ts';

export * from './mine-sweeper/index.ts';

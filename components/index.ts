export * from './mine-sweeper/index.ts';
export * from './ultimate-ttt/index.ts';

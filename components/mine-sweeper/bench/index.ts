export * from './huge-boards.ts';
export * from './solver.ts';

export * from './huge-boards.ts';

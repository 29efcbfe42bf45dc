// The harness. Importing it also makes each test clean up after itself.
export { afterTest } from './cleanup.ts';
export { need } from './driver.ts';
export * from './emulate.ts';
export * from './events.ts';
export * from './input.ts';
export * from './mount.ts';
export * from './pixels.ts';
export * from './site.ts';
export * from './waiting.ts';

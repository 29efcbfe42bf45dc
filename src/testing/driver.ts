import { executeServerCommand } from '@web/test-runner-commands';

let running: Mocha.Test;
beforeEach(function () {
  running = this.currentTest!;
});

/**
 * Calls a method of the browser's driver, in src/tooling/engines. Where that driver cannot do it, the test is skipped
 * from here on, and the reason joins its name in the report.
 */
export async function drive<Value = void>(method: string, ...args: unknown[]): Promise<Value> {
  const { value, gap } = await executeServerCommand<{ value: Value; gap?: string }, object>('drive', { method, args });
  if (!gap) return value;
  running.title += ` (${gap})`;
  return running.skip();
}

/** For an ability that the driver cannot tell a test needs, from the list in src/tooling/engines/driver.js. */
export const need = (ability: string) => drive('need', ability);

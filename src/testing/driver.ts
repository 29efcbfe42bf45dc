import { executeServerCommand } from '@web/test-runner-commands';

/** Calls a method of the browser's driver, in src/tooling/chromium.js. */
export async function drive<Value = void>(method: string, ...args: unknown[]): Promise<Value> {
  const answer = await executeServerCommand<{ value: Value }, object>('drive', { method, args });
  return answer.value;
}

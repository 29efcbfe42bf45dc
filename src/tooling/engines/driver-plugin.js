import { Gap } from './driver.js';

/** Lets a test drive its own browser, through src/testing/driver.ts. */
export function driverPlugin() {
  const drivers = new Map();
  return {
    name: 'driver',
    async executeCommand({ command, payload, session }) {
      if (command !== 'drive') return undefined;
      const key = `${session.id} ${session.testRun}`;
      if (!drivers.has(key)) drivers.set(key, session.browser.createDriver(session.id));
      try {
        // The runner takes an empty answer to mean an unknown command.
        return { value: await drivers.get(key)[payload.method](...payload.args) };
      } catch (error) {
        if (error instanceof Gap) return { gap: error.message };
        throw error;
      }
    },
  };
}

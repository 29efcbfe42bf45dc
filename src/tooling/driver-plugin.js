import { ChromiumDriver } from './chromium.js';

/** Lets a test drive its own browser, through src/testing/driver.ts. */
export function driverPlugin() {
  const drivers = new WeakMap();
  return {
    name: 'driver',
    async executeCommand({ command, payload, session }) {
      if (command !== 'drive') return undefined;
      const page = session.browser.getPage(session.id);
      if (!drivers.has(page)) drivers.set(page, new ChromiumDriver(page));
      // The runner takes an empty answer to mean an unknown command.
      return { value: await drivers.get(page)[payload.method](...payload.args) };
    },
  };
}

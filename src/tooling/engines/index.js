import { chromiumLauncher } from './chromium.js';
import { firefoxLauncher } from './firefox.js';
import { webKitLauncher } from './webkit.js';

const LAUNCHERS = { chromium: chromiumLauncher, firefox: firefoxLauncher, webkit: webKitLauncher };

/** For the test runner. Each launcher has `createDriver(sessionId)` too. */
export function launcherOf(engine = 'chromium') {
  if (Object.hasOwn(LAUNCHERS, engine)) return LAUNCHERS[engine]();
  throw new Error(`There is no engine “${engine}”. Choose from: ${Object.keys(LAUNCHERS).join(', ')}.`);
}

import { driverPlugin } from './src/tooling/engines/driver-plugin.js';
import { launcherOf } from './src/tooling/engines/index.js';
import { testSite } from './src/tooling/site-plugin.js';
import { freePort, viteForTests } from './src/tooling/vite-for-tests.js';

const site = testSite();

export default {
  files: ['src/**/*.test.ts', 'components/**/*.test.ts'],
  browsers: [await launcherOf(process.env.ENGINE)],
  // In a background tab frames stop and drags fail.
  concurrency: 1,
  port: await freePort(),
  middleware: [site.middleware],
  plugins: [site.plugin, driverPlugin(), await viteForTests()],
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 900_000,
  filterBrowserLogs: ({ args }) => !/^(\[vite\]|Lit is in dev mode)/.test(args[0]),
};

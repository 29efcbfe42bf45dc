import { chromeLauncher } from '@web/test-runner-chrome';
import { freePort, viteForTests } from './src/tooling/vite-for-tests.js';

export default {
  files: ['src/**/*.test.ts', 'components/**/*.test.ts'],
  port: await freePort(),
  // In a background tab frames stop and drags fail.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: process.env.CHROME_PATH ?? '/usr/bin/chromium',
        args: [
          '--disable-background-networking',
          '--disable-component-update',
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    }),
  ],
  plugins: [await viteForTests()],
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 300_000,
  filterBrowserLogs: ({ args }) => !/^(\[vite\]|Lit is in dev mode)/.test(args[0]),
};

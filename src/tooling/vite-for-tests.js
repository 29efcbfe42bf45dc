import { vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function freePort() {
  const server = createServer().listen(0, 'localhost');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Passes tests through the same pipeline as the build. Each run has its own port and cache, so several can overlap. */
export async function viteForTests() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'parlor-games-vite-'));
  process.on('exit', () => rmSync(cacheDir, { recursive: true, force: true }));
  return vitePlugin({
    cacheDir,
    logLevel: 'warn',
    // Tests are outside tsconfig.json, where Vite would look for these.
    oxc: {
      decorator: { legacy: true },
      assumptions: { setPublicClassFields: true },
      typescript: { removeClassFieldsWithoutInitializer: true },
    },
    server: {
      port: await freePort(),
      strictPort: true,
      ws: false,
      watch: process.argv.includes('--watch') ? {} : null,
    },
    // A dependency that Vite discovers late is bundled anew under a running test.
    optimizeDeps: { noDiscovery: true, include: ['lucide', 'axe-core'] },
  });
}

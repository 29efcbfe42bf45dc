import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleStandalone } from './bundles.js';

const PREFIX = '/__site/';
// No charset, as on many real servers.
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/**
 * An embedder's site, for src/testing/site.ts. What a test publishes is served untouched by Vite: on the tests' own
 * origin, on a second one, and from a folder on disk.
 */
export function testSite() {
  const files = new Map();
  const folder = mkdtempSync(join(tmpdir(), 'parlor-games-site-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

  function serve(request, response) {
    const file = files.get(request.url.split('?')[0]);
    // Stands for a server that is slow to answer.
    if (file?.headers['x-never-answer']) return;
    response.writeHead(file ? 200 : 404, { 'Cache-Control': 'no-store', ...file?.headers }).end(file?.body);
  }
  const otherOrigin = createServer(serve).unref();

  function publish({ name, body, headers }) {
    if (!/^[\w-]+\.\w+$/.test(name)) throw new Error(`“${name}” is not a plain file name.`);
    const path = PREFIX + name;
    files.set(path, { body, headers: { 'Content-Type': CONTENT_TYPES[extname(name)] ?? 'text/plain', ...headers } });
    writeFileSync(join(folder, name), body);
    return {
      sameOrigin: path,
      otherOrigin: `http://127.0.0.1:${otherOrigin.address().port}${path}`,
      file: pathToFileURL(join(folder, name)).href,
    };
  }

  return {
    middleware(context, next) {
      if (!context.path.startsWith(PREFIX)) return next();
      context.respond = false;
      return serve(context.req, context.res);
    },
    plugin: {
      name: 'site',
      serverStart: () => once(otherOrigin.listen(0, '127.0.0.1'), 'listening'),
      async executeCommand({ command, payload }) {
        if (command === 'publish') return publish(payload);
        if (command !== 'publish-standalone') return undefined;
        return publish({ name: `${payload.tag}.js`, body: await bundleStandalone(payload.tag) });
      },
    },
  };
}

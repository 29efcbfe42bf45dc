// `npm run check-package`: installs the package outside the checkout, and uses it as its users would.
// The install from git takes the last commit, and the tarball takes the files as they are.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { findEntries, findGames } from './bundles.js';
import { launchChromium } from './engines/chromium.js';
import { clickCell } from './testing/click-cell.js';

const FRAMEWORKS = ['react@19', 'react-dom@19', '@types/react@19', '@types/react-dom@19', 'vue@3'];
const APPS = { vite: 'ultimate-ttt', react: 'memory-cards', vue: 'mine-sweeper' };
const TSC = resolve('node_modules/typescript/bin/tsc');
const TSC_FLAGS =
  '--noEmit --strict --jsx react-jsx --module preserve --target es2022 --noUncheckedSideEffectImports false';

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, '--loglevel=error', ...args);

function install(folder, source) {
  cpSync('src/tooling/testing/consumer', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', source, ...FRAMEWORKS);
}

/** Clicks a cell, waits for the page's own listener to show the move, and gives the save. */
async function playMove(browser, url, tag) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  const game = await page.waitForSelector(tag);
  await clickCell(page, game, 1, 2);
  const output = await page.waitForSelector('output:not(:empty)');
  assert.equal(await output.evaluate(({ value }) => value), '1,2');
  const save = await game.evaluate((element) => element.settled.then(() => element.save()));
  assert.deepEqual(errors, []);
  await page.close();
  return save;
}

async function checkApp(browser, root, app, tag) {
  const outDir = join(root, `${app}-site`);
  const config = {
    root,
    configFile: false,
    logLevel: 'warn',
    build: { outDir, rolldownOptions: { input: join(root, `${app}.html`) } },
  };
  await build(config);
  const assets = join(outDir, 'assets');
  const code = readdirSync(assets)
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join();
  assert.deepEqual(
    findGames().filter((game) => code.includes(game)),
    [tag],
  );
  const server = await preview(config);
  await playMove(browser, `${server.resolvedUrls.local[0]}${app}.html`, tag).finally(() => server.close());
}

/** The manual's snippet for a server, which no browser test can run. */
const serverSnippet = () => /^```mjs\n(.*?)^```/ms.exec(readFileSync('docs/embedding.md', 'utf8'))[1];

function checkInNode(folder, save) {
  const specifiers = Object.keys(findEntries()).map((name) => `parlor-games/${name}`.replace(/\/index$/, ''));
  const script = `
    import assert from 'node:assert/strict';
    import { createRequire } from 'node:module';
    ${serverSnippet()}
    for (const specifier of ${JSON.stringify(specifiers)}) await import(specifier);
    assert.ok(createRequire(import.meta.url)('parlor-games/custom-elements.json').modules.length > 0);
    const { status, moveCount, seed } = replay(${JSON.stringify(save)});
    assert.deepEqual({ status, moveCount, seed }, { status: 'playing', moveCount: 1, seed: 'package' });
    assert.equal(isWinOf('package', ${JSON.stringify(save)}), false);`;
  writeFileSync(join(folder, 'server.js'), script);
  node(folder, 'server.js');
}

async function checkInstall(browser, folder, source) {
  install(folder, source);
  checkInNode(folder, await playMove(browser, pathToFileURL(join(folder, 'plain.html')).href, 'mine-sweeper'));
  for (const [app, tag] of Object.entries(APPS)) await checkApp(browser, folder, app, tag);
  node(folder, TSC, ...TSC_FLAGS.split(' '), 'types.ts', 'vite.ts', 'react.tsx', 'vue.ts');
  console.log(`Works from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'parlor-package-'));
const browser = await launchChromium();
try {
  npm('.', 'pack', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  npm('.', 'exec', '--', 'publint', 'run', tarball, '--strict');
  await checkInstall(browser, join(scratch, 'from-tarball'), tarball);
  await checkInstall(browser, join(scratch, 'from-git'), `git+${pathToFileURL('.').href.replace(/\/$/, '')}`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}

// `npm test`: the tooling's own tests in Node, then all others in a browser. Arguments go to the browser runner.
import { startTestRunner } from '@web/test-runner';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'node:test';
import { findBrowser } from './find-browser.js';

async function testTooling() {
  const names = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.test.js'));
  const found = [];
  for await (const { type, data } of run({ files: names.map((name) => join(import.meta.dirname, name)) })) {
    if (!['test:pass', 'test:fail'].includes(type) || data.details.type === 'suite') continue;
    if (type === 'test:fail') console.error(`${data.file}: ${data.name}\n`, data.details.error.cause);
    found.push(type === 'test:pass');
  }
  return found;
}

function verdictsOf({ tests, suites }) {
  return [...tests.filter(({ skipped }) => !skipped).map(({ passed }) => passed), ...suites.flatMap(verdictsOf)];
}

async function testInBrowser() {
  const runner = await startTestRunner({ autoExitProcess: false });
  if (!runner) return [false];
  const hasPassed = await new Promise((resolve) => runner.on('stopped', resolve));
  const found = [...runner.sessions.all()].flatMap(({ passed, testResults }) => {
    const ofFile = testResults ? verdictsOf(testResults) : [];
    // A file that did not load or finish counts as one failure.
    return passed || ofFile.includes(false) ? ofFile : [...ofFile, false];
  });
  return hasPassed || found.includes(false) ? found : [...found, false];
}

// The browser runner takes the console over.
const { log, error: logError } = console;
/** For each test, whether it passed. */
const verdicts = [];
try {
  process.env.CHROME_PATH = await findBrowser();
  if (!process.argv.includes('--files')) verdicts.push(...(await testTooling()));
  verdicts.push(...(await testInBrowser()));
} catch (error) {
  logError(error.message);
  process.exit(1);
}
const failed = verdicts.filter((hasPassed) => !hasPassed).length;
log(`${verdicts.length - failed} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);

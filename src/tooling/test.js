// `npm test`: the tooling's own tests in Node, then all others in a browser. Arguments go to the browser runner.
import { startTestRunner } from '@web/test-runner';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'node:test';
import { findChromium } from './engines/find-chromium.js';

async function testTooling() {
  const names = readdirSync(import.meta.dirname, { recursive: true }).filter((name) => name.endsWith('.test.js'));
  const found = [];
  for await (const { type, data } of run({ files: names.map((name) => join(import.meta.dirname, name)) })) {
    if (!['test:pass', 'test:fail'].includes(type) || data.details.type === 'suite') continue;
    if (type === 'test:fail') console.error(`${data.file}: ${data.name}\n`, data.details.error.cause);
    found.push({ passed: type === 'test:pass' });
  }
  return found;
}

function testsOf({ name: suite, tests, suites }) {
  const all = [...tests, ...suites.flatMap(testsOf)];
  return suite ? all.map((test) => ({ ...test, name: `${suite} › ${test.name}` })) : all;
}

const hasFailed = ({ passed, skipped }) => !passed && !skipped;
/** A run that failed with no failed test, such as a file that did not load, counts as one failure. */
const withVerdict = (tests, passed) => (passed || tests.some(hasFailed) ? tests : [...tests, { passed }]);

async function testInBrowser() {
  const runner = await startTestRunner({ autoExitProcess: false });
  if (!runner) return withVerdict([], false);
  const hasPassed = await new Promise((resolve) => runner.on('stopped', resolve));
  const ofFile = ({ passed, testResults }) => withVerdict(testResults ? testsOf(testResults) : [], passed);
  return withVerdict([...runner.sessions.all()].flatMap(ofFile), hasPassed);
}

// The browser runner takes the console over.
const { log, error: logError } = console;
const tests = [];
try {
  if (!process.env.ENGINE) process.env.CHROME_PATH = await findChromium();
  if (!process.argv.includes('--files')) tests.push(...(await testTooling()));
  tests.push(...(await testInBrowser()));
} catch (error) {
  logError(error.message);
  process.exit(1);
}
const [failed, skipped] = [tests.filter(hasFailed), tests.filter((test) => test.skipped)];
for (const { name } of skipped) log(`Skipped: ${name}`);
log(`${tests.length - failed.length - skipped.length} passed, ${failed.length} failed, ${skipped.length} skipped`);
process.exit(failed.length > 0 ? 1 : 0);

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { findChromium } from './find-chromium.js';

/** A computer with only these files. It notes what it is asked to do in `done`. */
function machineWith(files, overrides) {
  const machine = {
    platform: 'linux',
    env: { PATH: '/usr/local/bin:/usr/bin', HOME: '/home/player' },
    isRoot: false,
    said: [],
    done: [],
    say: (text) => machine.said.push(text),
    isFile: (path) => files.includes(path),
    run: (command) => machine.done.push(command),
    downloaded: async () => [],
    download: async () => machine.done.push('download') && '/cache/chrome',
    ...overrides,
  };
  return machine;
}
const offline = () => Promise.reject(new Error('no network'));

it('prefers CHROME_PATH', async () => {
  const machine = machineWith(['/opt/mine', '/usr/bin/chromium'], {
    env: { PATH: '/usr/bin', CHROME_PATH: '/opt/mine' },
  });
  assert.equal(await findChromium(machine), '/opt/mine');
});

it('says so when CHROME_PATH is wrong', async () => {
  await assert.rejects(findChromium(machineWith([], { env: { CHROME_PATH: '/nowhere' } })), /CHROME_PATH.*\/nowhere/);
});

for (const [platform, path] of [
  ['linux', '/usr/bin/chromium'],
  ['linux', '/usr/local/bin/microsoft-edge'],
  ['darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['win32', 'C:\\Programs\\Microsoft\\Edge\\Application\\msedge.exe'],
]) {
  it(`finds ${path} and installs nothing`, async () => {
    const machine = machineWith([path], { platform });
    machine.env['PROGRAMFILES(X86)'] = 'C:\\Programs';
    assert.equal(await findChromium(machine), path);
    assert.deepEqual([machine.said, machine.done], [[], []]);
  });
}

it('uses an earlier download', async () => {
  const machine = machineWith(['/cache/old'], { downloaded: async () => ['/cache/unfinished', '/cache/old'] });
  assert.equal(await findChromium(machine), '/cache/old');
});

it('as root, says that there is none and uses the package manager', async () => {
  const files = ['/usr/bin/apt-get'];
  const run = (command) => command === 'apt-get install -y chromium' && files.push('/usr/bin/chromium');
  const machine = machineWith(files, { isRoot: true, run });
  assert.equal(await findChromium(machine), '/usr/bin/chromium');
  assert.match(machine.said[0], /none is installed/);
  assert.deepEqual(machine.done, []);
});

it('downloads one when the package manager gives none', async () => {
  const machine = machineWith(['/usr/bin/dnf'], { isRoot: true });
  assert.equal(await findChromium(machine), '/cache/chrome');
  assert.deepEqual(machine.done, ['dnf install -y chromium', 'download']);
});

it('leaves the package manager alone when not root', async () => {
  const machine = machineWith(['/usr/bin/apt-get']);
  assert.equal(await findChromium(machine), '/cache/chrome');
  assert.deepEqual(machine.done, ['download']);
});

for (const [platform, command] of [
  ['linux', 'sudo apt-get update && sudo apt-get install -y chromium'],
  ['darwin', 'brew install --cask google-chrome'],
  ['win32', 'winget install Google.Chrome'],
]) {
  it(`gives the cause and one command when the download fails on ${platform}`, async () => {
    const machine = machineWith(['/usr/bin/apt-get'], { platform, download: offline });
    await assert.rejects(findChromium(machine), new RegExp(`no network.*\n\n  ${command}\n$`));
  });
}

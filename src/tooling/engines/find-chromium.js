import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix, win32 } from 'node:path';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
/** For each package manager, the commands that install Chromium. */
const INSTALLERS = {
  'apt-get': ['apt-get update', 'apt-get install -y chromium'],
  dnf: ['dnf install -y chromium'],
  zypper: ['zypper --non-interactive install chromium'],
  pacman: ['pacman -S --noconfirm chromium'],
  apk: ['apk add chromium'],
};
const MENDING_COMMANDS = { darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' };

const cacheDir = join(homedir(), '.cache', 'puppeteer');

/** All that `findChromium` asks of the computer, so that tests can stand in for it. */
const thisMachine = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  say: console.log,
  isFile: (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false,
  run: (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0,
  async downloaded() {
    const browsers = await getInstalledBrowsers({ cacheDir });
    return browsers.filter(({ browser }) => browser === Browser.CHROME).map(({ executablePath }) => executablePath);
  },
  async download() {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
    const chrome = await install({ browser: Browser.CHROME, buildId, cacheDir, downloadProgressCallback: 'default' });
    return chrome.executablePath;
  },
};

const onPath = (command, { PATH = '' }) => PATH.split(':').map((folder) => posix.join(folder, command));

function usualPlaces({ platform, env }) {
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => win32.join(folder, program)));
  }
  const commands = COMMANDS.flatMap((command) => onPath(command, env));
  if (platform !== 'darwin') return commands;
  const folders = ['/Applications', `${env.HOME}/Applications`];
  const apps = MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  return [...apps, ...commands];
}

function installerOf({ platform, env, isFile }) {
  if (platform !== 'linux') return undefined;
  return Object.entries(INSTALLERS).find(([manager]) => onPath(manager, env).some(isFile))?.[1];
}

function mendingCommand(machine) {
  const steps = installerOf(machine)?.map((step) => (machine.isRoot ? step : `sudo ${step}`));
  return steps?.join(' && ') ?? MENDING_COMMANDS[machine.platform] ?? 'CHROME_PATH=/path/to/chrome npm test';
}

async function getBrowser(machine) {
  const installer = machine.isRoot && installerOf(machine);
  if (installer) {
    machine.say(`Installing Chromium: ${installer.join(' && ')}`);
    // One stale package source fails the update, and the install may work all the same.
    for (const step of installer) machine.run(step);
    const installed = usualPlaces(machine).find(machine.isFile);
    if (installed) return installed;
  }
  machine.say('Downloading Chrome for Testing.');
  return machine.download();
}

/** The path of a Chrome, Chromium or Edge, which it gets if there is none. Its errors say what to do. */
export async function findChromium(machine = thisMachine) {
  const { CHROME_PATH } = machine.env;
  if (CHROME_PATH) {
    if (machine.isFile(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is “${CHROME_PATH}”, which is not a file. Name the browser’s program, or unset it.`);
  }
  const found = usualPlaces(machine).find(machine.isFile) ?? (await machine.downloaded()).find(machine.isFile);
  if (found) return found;

  machine.say('The tests need Chrome, Chromium or Edge, and none is installed.');
  return getBrowser(machine).catch((cause) => {
    throw new Error(`Could not get a browser (${cause.message}). Run this:\n\n  ${mendingCommand(machine)}\n`, {
      cause,
    });
  });
}

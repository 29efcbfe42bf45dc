// All that the tests need of Chromium alone. Another browser brings a launcher and a driver of the same shape.
import { chromeLauncher } from '@web/test-runner-chrome';

const VIEWPORT = { width: 1000, height: 800 };
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-smooth-scrolling',
];

/** Chromium does not start as root with its sandbox on. */
export const chromiumFlags = () => (process.getuid?.() === 0 ? [...FLAGS, '--no-sandbox'] : FLAGS);

export function chromiumLauncher(executablePath) {
  const args = chromiumFlags();
  const launcher = chromeLauncher({ launchOptions: { executablePath, args, defaultViewport: VIEWPORT } });

  // Each test file gets a new tab. In one that is reused after touch input, touches can arrive as bare clicks.
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

/** Acts on the page that runs the tests. src/testing/driver.ts calls these methods by name. */
export class ChromiumDriver {
  #page;
  #session;
  #tab;
  #heldKeys = new Set();
  #heldButtons = new Set();
  #fingers = new Map();
  #emulated = {};

  constructor(page) {
    this.#page = page;
  }

  async moveMouse({ x, y }, steps) {
    await this.#page.mouse.move(x, y, { steps });
  }

  async pressButton(button) {
    this.#heldButtons.add(button);
    await this.#page.mouse.down({ button });
  }

  async releaseButton(button) {
    this.#heldButtons.delete(button);
    await this.#page.mouse.up({ button });
  }

  async turnWheel(deltas) {
    await this.#page.mouse.wheel(deltas);
  }

  async pressKey(key) {
    this.#heldKeys.add(key);
    await this.#page.keyboard.down(key);
  }

  async releaseKey(key) {
    this.#heldKeys.delete(key);
    await this.#page.keyboard.up(key);
  }

  async type(text) {
    await this.#page.keyboard.sendCharacter(text);
  }

  /** `fingers` are `{id, x, y}`. Those that are not down yet come down, and the others move. */
  async placeFingers(fingers) {
    const type = fingers.every(({ id }) => this.#fingers.has(id)) ? 'touchMove' : 'touchStart';
    for (const finger of fingers) this.#fingers.set(finger.id, finger);
    await this.#send('Input.dispatchTouchEvent', { type, touchPoints: [...this.#fingers.values()] });
  }

  async liftFingers(ids) {
    const touchPoints = [...this.#fingers.values()].filter(({ id }) => ids?.includes(id) ?? true);
    for (const { id } of touchPoints) this.#fingers.delete(id);
    await this.#send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** Both halves are sent at once, so that a busy machine cannot stretch a tap into a long press. */
  async tap(point) {
    await Promise.all([this.placeFingers([{ id: 0, ...point }]), this.liftFingers([0])]);
  }

  async cancelFingers() {
    this.#fingers.clear();
    await this.#send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }

  /** Changes only the conditions that are named. */
  async emulate(changes) {
    const { pixelRatio = 1, viewport = VIEWPORT, ...media } = Object.assign(this.#emulated, changes);
    await this.#page.setViewport({ ...viewport, deviceScaleFactor: pixelRatio });
    if ('touchScreen' in changes) {
      await this.#send('Emulation.setTouchEmulationEnabled', { enabled: !!changes.touchScreen, maxTouchPoints: 5 });
    }
    await this.#send('Emulation.setEmulatedMedia', {
      features: [
        { name: 'prefers-color-scheme', value: media.dark ? 'dark' : 'light' },
        { name: 'prefers-reduced-motion', value: media.reducedMotion ? 'reduce' : 'no-preference' },
        { name: 'forced-colors', value: media.forcedColors ? 'active' : 'none' },
      ],
    });
  }

  /** Opens a tab that the tests' own scripts could not reach, such as one on `file://`. */
  async openTab(url) {
    await this.#tab?.close();
    this.#tab = await this.#page.browserContext().newPage();
    await this.#tab.goto(url);
  }

  /** Runs in the tab's innermost frame. */
  evaluateInTab(expression) {
    return this.#tab.frames().at(-1).evaluate(expression);
  }

  async clickInTab({ x, y }) {
    await this.#tab.mouse.click(x, y);
  }

  async closeTab() {
    await this.#tab?.close();
    this.#tab = undefined;
    await this.#page.bringToFront();
  }

  /** Undoes whatever a test left behind. */
  async reset() {
    await this.closeTab();
    if (this.#fingers.size > 0) await this.cancelFingers();
    for (const button of this.#heldButtons) await this.releaseButton(button);
    for (const key of this.#heldKeys) await this.releaseKey(key);
    await this.moveMouse({ x: 0, y: 0 });
    const emulated = Object.keys(this.#emulated);
    if (emulated.length > 0) await this.emulate(Object.fromEntries(emulated.map((name) => [name, undefined])));
    this.#emulated = {};
  }

  async #send(method, parameters) {
    const session = await (this.#session ??= this.#page.createCDPSession());
    await session.send(method, parameters);
  }
}

// What Chromium and Firefox share: Puppeteer starts and drives both.
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { Driver, VIEWPORT } from './driver.js';

export function puppeteerLauncher(options, EngineDriver) {
  const launchOptions = { ...options, defaultViewport: VIEWPORT };
  const launcher = chromeLauncher({ puppeteer: puppeteerCore, launchOptions });
  launcher.createDriver = (sessionId) => new EngineDriver(launcher.getPage(sessionId));

  // Each test file gets a new tab. In one that is reused after touch input, touches can arrive as bare clicks.
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

export class PuppeteerDriver extends Driver {
  #tab;

  constructor(page) {
    super();
    this.page = page;
  }

  async moveMouse({ x, y }, steps) {
    await this.page.mouse.move(x, y, { steps });
  }

  async sendButton(way, button) {
    await this.page.mouse[way]({ button });
  }

  async sendWheel(deltas) {
    await this.page.mouse.wheel(deltas);
  }

  async sendKey(way, key) {
    await this.page.keyboard[way](key);
  }

  async type(text) {
    await this.page.keyboard.type(text);
  }

  async setConditions({ pixelRatio = 1 }) {
    await this.page.setViewport({ ...VIEWPORT, deviceScaleFactor: pixelRatio });
  }

  /** Opens a tab that the tests' own scripts could not reach, such as one on `file://`. */
  async openTab(url) {
    await this.#tab?.close();
    this.#tab = await this.page.browserContext().newPage();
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
    await this.page.bringToFront();
  }
}

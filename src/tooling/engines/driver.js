export const VIEWPORT = { width: 1000, height: 800 };

/** Something that a browser's driver cannot do. A test that asks for it is skipped, with this reason. */
export class Gap extends Error {}

/**
 * Acts on the page that runs the tests. src/testing/driver.ts calls its methods by name. This part remembers what a
 * test holds down or emulates, and each engine supplies the rest.
 */
export class Driver {
  heldKeys = new Set();
  heldButtons = new Set();
  /** Each finger that is down, by id. */
  fingers = new Map();
  #emulated = {};

  async pressButton(button) {
    await this.sendButton('down', button);
    this.heldButtons.add(button);
  }

  async releaseButton(button) {
    this.heldButtons.delete(button);
    await this.sendButton('up', button);
  }

  async pressKey(key) {
    await this.sendKey('down', key);
    this.heldKeys.add(key);
  }

  async releaseKey(key) {
    this.heldKeys.delete(key);
    await this.sendKey('up', key);
  }

  /** `fingers` are `{id, x, y}`. Those that are not down yet come down, and the others move. */
  async placeFingers(fingers) {
    await this.sendFingers(fingers);
    for (const finger of fingers) this.fingers.set(finger.id, finger);
  }

  /** With no `ids`, all of them. */
  async liftFingers(ids) {
    const lifted = [...this.fingers.values()].filter(({ id }) => ids?.includes(id) ?? true);
    for (const { id } of lifted) this.fingers.delete(id);
    await this.sendLift(lifted);
  }

  /** Changes only the conditions that are named. */
  async emulate(changes) {
    const conditions = { ...this.#emulated, ...changes };
    await this.setConditions(conditions);
    this.#emulated = conditions;
  }

  /** Undoes whatever a test left behind. */
  async reset() {
    await this.closeTab();
    if (this.fingers.size > 0) await this.dropFingers();
    for (const button of this.heldButtons) await this.releaseButton(button);
    for (const key of this.heldKeys) await this.releaseKey(key);
    await this.moveMouse({ x: 0, y: 0 });
    if (Object.keys(this.#emulated).length > 0) await this.setConditions({});
    this.#emulated = {};
  }

  /** For `setConditions`: throws if any of the named conditions is asked for. */
  refuse(conditions, names) {
    const asked = names.filter((name) => conditions[name]);
    if (asked.length > 0) throw new Gap(`The driver cannot emulate ${asked.join(' or ')}.`);
  }
}

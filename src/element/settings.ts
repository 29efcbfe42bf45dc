import { Problem } from '../game/problem.ts';
import type { Choices } from '../storage/slot.ts';
import { keyword, SWITCH, type Setting } from './setting-kinds.ts';

export interface CommonOptions {
  theme: 'light' | 'dark' | 'system' | undefined;
  motion: 'full' | 'reduced' | undefined;
  seed: string | undefined;
  muted: boolean;
}

type SettingTable<Options> = { [Name in keyof Options]-?: Setting<unknown> };
type Values = Record<string, unknown>;

/** A game's own options. */
export interface OptionRules<Options> {
  settings: SettingTable<Omit<Options, keyof CommonOptions>>;
  /** Fills in the options that follow from others, and throws a `Problem` if they do not go together. */
  settle?(given: Partial<Options>): Partial<Options>;
}

const COMMON: SettingTable<CommonOptions> = {
  theme: { read: keyword('light', 'dark', 'system'), fallback: undefined },
  motion: { read: keyword('full', 'reduced'), fallback: undefined },
  seed: { read: (given) => String(given).trim().normalize(), fallback: undefined, definesDeal: true },
  muted: SWITCH,
};

const attributeOf = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const isUnset = (given: unknown) =>
  given === undefined || given === null || (typeof given === 'string' && !given.trim());

/** The options in force: the player's choices over the page's attributes over the defaults. */
export class Settings<Options extends CommonOptions> {
  values: Readonly<Options>;
  /** What is wrong with the page's attributes. */
  problems: Problem[] = [];
  /** While false, `values` holds the nearest deal that makes sense. */
  isDealValid = true;
  choices: Choices = {};

  private readonly table: Record<string, Setting<unknown>>;
  private readonly page: Values = {};

  constructor(
    private readonly host: object,
    private readonly rules: OptionRules<Options>,
    /** What the page has given in other ways than properties. */
    private readonly internalValues: () => Values | undefined,
  ) {
    this.table = { ...COMMON, ...rules.settings };
    this.values = this.combine({});
  }

  /** The deal attributes that the page has set. Unset ones are left out, so a new option moves no slot. */
  get pageDeal(): Values {
    return Object.fromEntries(this.pageValues((name) => this.table[name].definesDeal));
  }

  /** What `options` shows a page. */
  get publicValues(): Readonly<Options> {
    return Object.freeze(
      Object.fromEntries(Object.entries(this.values).filter(([name]) => !this.table[name].isInternal)),
    ) as Options;
  }

  /** Equal for options that give the same kind of deal. */
  get dealSignature(): string {
    return JSON.stringify(this.dealPart(this.values));
  }

  /** Reads the element's properties again, all together. */
  refresh(): void {
    const internal = this.internalValues();
    this.problems = [];
    this.isDealValid = true;
    for (const [name, { read, definesDeal, isInternal }] of Object.entries(this.table)) {
      const given = isInternal ? internal?.[name] : (this.host as Values)[name];
      // A bad value leaves the last good one in force.
      if (isUnset(given) || given === false) this.page[name] = undefined;
      else this.attempt(definesDeal, () => (this.page[name] = read(given, attributeOf(name))));
    }
    const stillStands = ([name, { over }]: [string, Choices[string]]) => over === this.overridden(name);
    this.choices = Object.fromEntries(Object.entries(this.choices).filter(stillStands));

    const given = { ...this.page, ...this.chosen() };
    if (this.attempt(true, () => (this.values = this.combineOrYield(given)))) return;
    this.values = this.combine({ ...given, ...this.dealPart(this.values), seed: given.seed });
  }

  /** Takes choices from storage, over those made so far. */
  restore(choices: Choices = {}): void {
    Object.assign(this.choices, choices);
    this.refresh();
  }

  /** Takes the player's choices. `null` sets an attribute aside. Throws a `Problem`, and then changes nothing. */
  choose(changes: { [Name in keyof Options]?: unknown }, labelOf: (name: string) => string = attributeOf): void {
    const read = Object.entries(changes).map(([name, given]): [string, unknown] => [
      name,
      given === null ? null : this.table[name].read(given, labelOf(name)),
    ]);
    if (read.some(([name]) => this.table[name].definesDeal)) {
      this.combine({ ...this.page, ...this.chosen(), ...Object.fromEntries(read) });
    }
    for (const [name, value] of read) this.choices[name] = { value, over: this.overridden(name) };
    this.refresh();
  }

  /** Stored choices were valid when made, but storage is open to anyone. */
  private chosen(): Values {
    const entries = Object.entries(this.choices).flatMap(([name, { value }]) => {
      try {
        return [[name, value === null ? null : this.table[name].read(value, name)]];
      } catch {
        return [];
      }
    });
    return Object.fromEntries(entries) as Values;
  }

  /** What the page says now about an option, or about its whole group. */
  private overridden(name: string): string {
    const group = this.table[name]?.group;
    const isRelated = (other: string) => other === name || (group && this.table[other].group === group);
    return JSON.stringify(this.pageValues(isRelated));
  }

  /** In the order of their names, which is the same in every release. */
  private pageValues(isWanted: (name: string) => unknown): [string, unknown][] {
    const names = Object.keys(this.page).filter((name) => this.page[name] !== undefined && isWanted(name));
    return names.sort().map((name) => [name, this.page[name]]);
  }

  /** A deal that the player chose gives way when the page has made it impossible. */
  private combineOrYield(given: Values): Readonly<Options> {
    try {
      return this.combine(given);
    } catch {
      return this.combine({ ...given, ...this.dealPart(this.page) });
    }
  }

  private combine(given: Values): Readonly<Options> {
    const entries = Object.entries(this.table).map(([name, { fallback }]) => [name, given[name] ?? fallback]);
    const values = Object.fromEntries(entries) as Options;
    return Object.freeze({ ...values, ...this.rules.settle?.(values) });
  }

  private dealPart(values: object): Values {
    return Object.fromEntries(Object.entries(values).filter(([name]) => this.table[name]?.definesDeal));
  }

  private attempt(definesDeal: boolean | undefined, read: () => void): boolean {
    try {
      read();
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problems.push(error);
      if (definesDeal) this.isDealValid = false;
      return false;
    }
  }
}

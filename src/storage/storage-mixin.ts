import type { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { hashText } from '../game/random.ts';
import { claimPlace } from './place.ts';
import { Profiles } from './profiles.ts';
import { Results } from './results.ts';
import { Slot } from './slot.ts';
import { Vault } from './vault.ts';

/** Everything that one element stores. */
export interface Store {
  readonly vault: Vault;
  readonly profiles: Profiles;
  readonly results: Results;
  /** The slot that `storage-key` names, or else the one for this page, this element and the page's deal. */
  slotFor(pageDeal: object): Slot;
}

/** @internal */
export const OPEN_STORE = Symbol();

export declare abstract class StoringElement {
  storageKey?: string | null;
  noStorage: boolean;
  /** @internal */
  protected [OPEN_STORE](game: string, onUnavailable: () => void): Store;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands exactly this of a mixin's base.
type Constructor<Instance> = abstract new (...args: any[]) => Instance;

/** Gives an element its storage attributes, and a store on `localStorage` that obeys them. */
export function StorageMixin<Base extends Constructor<LitElement>>(base: Base) {
  abstract class Storing extends base {
    /** Names the save slot, which games on other pages may then share. */
    @property({ attribute: 'storage-key' }) storageKey?: string | null;

    /** Reads and writes nothing. */
    @property({ attribute: 'no-storage', type: Boolean }) noStorage = false;

    /** `onUnavailable` is called once at most, when storage proves blocked or full. */
    protected [OPEN_STORE](game: string, onUnavailable: () => void): Store {
      let hasFailed = false;
      const onFailure = () => {
        if (hasFailed) return;
        hasFailed = true;
        onUnavailable();
      };
      const vault = new Vault(() => !this.noStorage, onFailure);
      let path: string | undefined;
      let place: string | undefined;
      const slotFor = (pageDeal: object) => {
        if (this.storageKey) return new Slot(vault, `${game}/key/${this.storageKey}`);
        if (this.isConnected) place = claimPlace(this, place);
        return new Slot(
          vault,
          `${game}/page/${(path ??= location.pathname)}|${place}|${hashText(JSON.stringify(pageDeal)).toString(36)}`,
        );
      };
      return { vault, slotFor, profiles: new Profiles(vault), results: new Results(vault, game) };
    }
  }
  return Storing as unknown as Constructor<StoringElement> & Base;
}

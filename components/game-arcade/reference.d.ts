// Made from the manifest, by src/tooling/reference-plugin.js.
declare module 'virtual:reference' {
  interface Described {
    name: string;
    /** In English. */
    description: string;
  }

  export interface Attribute extends Described {
    isSwitch: boolean;
    /** Empty unless it takes only these. */
    keywords: string[];
  }

  export interface Token extends Described {
    default: string;
  }

  /** By tag. */
  export const attributes: Record<string, Attribute[]>;
  export const tokens: Token[];
}

const TWO_TO_32 = 4294967296;

/** Spreads every bit of a 32-bit integer over all of them. */
function avalanche(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** An unsigned 32-bit hash. Each `salt` gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let hash = avalanche(salt + 0x811c9dc5);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return avalanche(hash ^ text.length) >>> 0;
}

/** A seed that nobody chose. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

/** The sfc32 generator. Integer operations only, so that a seed gives the same numbers in every engine. */
export class Random {
  private counter = 1;

  private constructor(
    private a: number,
    private b: number,
    private c: number,
  ) {
    for (let round = 0; round < 12; round++) this.word();
  }

  static seeded(seed: string): Random {
    return new Random(hashText(seed, 1) | 0, hashText(seed, 2) | 0, hashText(seed, 3) | 0);
  }

  /** An independent stream for each 32-bit `key`. It draws nothing from this one. */
  fork(key: number): Random {
    const a = avalanche(this.a ^ key);
    const b = avalanche(this.b + a);
    return new Random(a, b, avalanche(this.c + b));
  }

  /** 32 random bits, as a signed integer. */
  word(): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }

  /** Strictly between 0 and 1. */
  fraction(): number {
    return ((this.word() >>> 0) + 0.5) / TWO_TO_32;
  }

  /** An integer from 0 up to `limit`, each equally likely. */
  below(limit: number): number {
    const fairEnd = TWO_TO_32 - (TWO_TO_32 % limit);
    let draw = this.word() >>> 0;
    while (draw >= fairEnd) draw = this.word() >>> 0;
    return draw % limit;
  }

  /** In place, with every order equally likely. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

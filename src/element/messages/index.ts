import { en } from './en.ts';
import { fi } from './fi.ts';
import { ja } from './ja.ts';
import { ru } from './ru.ts';

export type { KitKey } from './en.ts';

/** The texts that every game shares. The translations are model-written. */
export const kitMessages = { en, ru, fi, ja };

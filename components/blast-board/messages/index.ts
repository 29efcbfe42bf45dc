import { en } from './en.ts';
import { fi } from './fi.ts';
import { ja } from './ja.ts';
import { ru } from './ru.ts';

export const messages = { en, ru, fi, ja };

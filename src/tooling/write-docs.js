// `npm run docs`: brings the manual's reference tables up to date.
import { writeFileSync } from 'node:fs';
import { readManual } from './reference.js';

for (const { filepath, current } of await readManual()) writeFileSync(filepath, current);

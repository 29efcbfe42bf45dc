import type { Picture } from '../sketch.ts';
import { leisure } from './leisure.ts';
import { town } from './town.ts';
import { work } from './work.ts';

export const cars: Picture[] = [...town, ...work, ...leisure];

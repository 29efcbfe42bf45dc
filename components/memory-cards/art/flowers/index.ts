import type { Picture } from '../sketch.ts';
import { daffodil, daisy, hydrangea, pansy, poppy, rose, sunflower } from './close-ups.ts';
import { cactus, calla, cherryBlossom, dandelion, lotus } from './scenes.ts';
import { bellflower, birdOfParadise, iris, lavender, lilyOfTheValley, tulip } from './stems.ts';

export const flowers: Picture[] = [
  sunflower,
  tulip,
  rose,
  daisy,
  lavender,
  lilyOfTheValley,
  poppy,
  dandelion,
  lotus,
  cherryBlossom,
  iris,
  daffodil,
  bellflower,
  pansy,
  calla,
  hydrangea,
  cactus,
  birdOfParadise,
];

import type { Picture } from '../sketch.ts';
import { bellyUp, fluffy, inBox, inTeacup, sleeping, stretching, withFish, withKitten, withYarn } from './at-home.ts';
import { astronaut, chef, king, pirate, wizard } from './dressed-up.ts';
import { leaping, moonlit, underUmbrella, withBalloons } from './outdoors.ts';

export const cats: Picture[] = [
  sleeping,
  stretching,
  inBox,
  withYarn,
  leaping,
  moonlit,
  bellyUp,
  inTeacup,
  withFish,
  chef,
  wizard,
  underUmbrella,
  astronaut,
  pirate,
  fluffy,
  withKitten,
  withBalloons,
  king,
];

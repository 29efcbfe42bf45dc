// Saves replay through these, so they can never change.

const CRATE_POINTS = 30;

/** What each unused move adds when a game with stars is won. Without it, a quick win would earn fewer stars. */
export const SPARE_MOVE_POINTS = 500;

export const groupPoints = (size: number, crates: number) => 5 * size * (size + 1) + CRATE_POINTS * crates;

/** For a booster or a super tile. Tiles are worth more the further down a chain they burn. */
export const blastPoints = (tiles: number, wave: number) => 50 + tiles * (30 + 10 * wave);

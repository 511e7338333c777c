import type { TerrainId } from "./terrains.ts";

/** The numbers of heroes on the map. */

export const SUCCESSOR_TURNS = 3;

/** The die of a travel roll, by the worst land crossed. */
export const TRAVEL_DICE: readonly number[] = [6, 8, 10, 12, 20];
export const TRAVEL_DIE_AT_HOME = 6;
export const TRAVEL_DIE_ON_ROAD = 8;
export const TRAVEL_DIE: Record<TerrainId, number> = {
  plains: 8,
  forest: 10,
  hills: 10,
  river: 10,
  mountains: 12,
  ocean: 12,
  desert: 20,
  tundra: 20,
};
export const LOWEST_DANGER = 6;
/** Travel brings a god at most one site in this many turns. */
export const TURNS_BETWEEN_OMENS = 4;

export const VILLAIN_ARRIVES = 7;
export const VILLAIN_AWAY_TURNS = 10;
/** From this meeting on, a Villain beaten with no Ultima Points rises again in the same fight. */
export const MEETING_OF_ASCENSION = 3;
/** The share of a stock that a scheme takes. */
export const SCHEME_TOLL = 0.25;

/** A god with people this many hexes from a rally learns of it. */
export const RALLY_HEARD = 6;

import { everyHex } from "../../shared/world/terrain.ts";
import type { MapPicture } from "./picture.ts";

/** A land that is all in sight, with nothing on it yet. */
export const openPicture = ({
  terrain,
  roads,
  bridges,
}: Pick<MapPicture, "terrain" | "roads" | "bridges">): MapPicture => ({
  terrain,
  roads,
  bridges,
  inSight: everyHex(terrain),
  settlements: [],
  tokens: [],
  worksites: [],
  selected: null,
  highlights: [],
  routes: [],
});

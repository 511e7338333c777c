import type { TerrainId } from "../../shared/content/terrains.ts";
import { terrainAt } from "../../shared/world/terrain.ts";
import type { MapPicture } from "../map/picture.ts";

/** What there is to hear on a map. All but the age run from 0 to 1. */
export interface Surroundings {
  age: number;
  wind: number;
  water: number;
  birds: number;
}

/** Land that makes up this share of what is in sight is heard at full strength. */
const AMPLE = 1 / 3;

export function surroundingsOf({ terrain, inSight, age = 0 }: MapPicture): Surroundings {
  const strength = (...kinds: (TerrainId | undefined)[]) => {
    const count = inSight.filter((hex) => kinds.includes(terrainAt(terrain, hex))).length;
    return Math.min(1, count / (inSight.length || 1) / AMPLE);
  };
  return {
    age,
    wind: strength("mountains", "tundra", "desert"),
    water: strength("ocean", "river"),
    birds: strength("forest", "plains"),
  };
}

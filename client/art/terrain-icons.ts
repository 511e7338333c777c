import desert from "game-icon:cactus";
import forest from "game-icon:forest";
import plains from "game-icon:high-grass";
import hills from "game-icon:hills";
import mountains from "game-icon:peaks";
import river from "game-icon:river";
import tundra from "game-icon:snowflake-2";
import ocean from "game-icon:waves";
import type { TerrainId } from "../../shared/content/terrains.ts";

export const TERRAIN_ICONS: Record<TerrainId, string> = {
  plains,
  forest,
  hills,
  mountains,
  desert,
  tundra,
  river,
  ocean,
};

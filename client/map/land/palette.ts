import type { TerrainId } from "../../../shared/content/terrains.ts";

/** The two tints that each terrain's ground is mottled between. Water takes its banks from the land beside it. */
export const GROUND_TINTS: Record<TerrainId, readonly [string, string]> = {
  plains: ["#aec264", "#d2d072"],
  forest: ["#679246", "#86a54c"],
  hills: ["#b0b260", "#cdbf70"],
  mountains: ["#9d977c", "#b2aa8a"],
  desert: ["#edcd88", "#e0ac66"],
  tundra: ["#ebf0ec", "#bccbc4"],
  river: ["#a6bd68", "#93b45c"],
  ocean: ["#b9c47a", "#a8bc6c"],
};

/** One flat colour for each terrain, for the minimap. */
export const FLAT_COLOURS: Record<TerrainId, string> = {
  plains: "#b4c266",
  forest: "#4a803e",
  hills: "#a5a25a",
  mountains: "#7f7b8b",
  desert: "#e9c27c",
  tundra: "#eef3f0",
  river: "#62b8d0",
  ocean: "#3382a8",
};

/** Laid over what is explored but out of sight. */
export const SHADE = { colour: "#171d33", alpha: 0.3 };

import type { Described } from "../../vocabulary/effects.ts";
import type { TerrainId } from "../terrains.ts";
import type { ConflictReward, EncounterLevel } from "./encounter.ts";
import type { SiteEncounterId } from "./site-encounters.ts";

export interface Dungeon extends Described {
  level: EncounterLevel;
  terrains: readonly TerrainId[];
  rooms: readonly SiteEncounterId[];
  /** When its clock fills, `encounter` finds the party. */
  danger: { name: string; size: 4 | 6 | 8; encounter: SiteEncounterId };
  /** For clearing the last room. */
  reward: ConflictReward;
}

const TABLE = {
  kilnTown: {
    name: "Kiln Town",
    level: 1,
    terrains: ["plains", "desert"],
    text: "A town of potters, baked hard in one night. The ovens are still warm, and the storehouses still full.",
    rooms: ["spitefulHearth", "pottersYard"],
    danger: { name: "The sand shifts", size: 4, encounter: "fusedSands" },
    reward: { goods: { food: 10, stone: 10 }, coins: 200 },
  },
  underHill: {
    name: "The Halls Under the Hill",
    level: 2,
    terrains: ["hills", "mountains"],
    text: "Kings were buried in the upper galleries, and their treasury in the lower. Both are still staffed.",
    rooms: ["shriekingCleft", "longWatch", "passwordGate"],
    danger: { name: "Threads in the dark", size: 6, encounter: "falseWaymark" },
    reward: { goods: { gold: 10, metal: 10 }, coins: 300, gear: "huntersTorc" },
  },
  rotwood: {
    name: "The Heart of Rotwood",
    level: 3,
    terrains: ["forest"],
    text: "Every path in this wood runs downhill to the same clearing. The trees grow fatter on the way.",
    rooms: ["walkingRing", "hangingWood", "finestFruit"],
    danger: { name: "The pack gathers", size: 6, encounter: "greenDen" },
    reward: { goods: { wood: 25, gold: 8 }, power: 2, coins: 400 },
  },
  drownedStair: {
    name: "The Drowned Stair",
    level: 3,
    terrains: ["river", "ocean"],
    text: "At the lowest tide, steps appear, going down. A city's worth of bells is ringing at the bottom.",
    rooms: ["walkingWreck", "gulpersFord", "singingShoal", "shelteredBay"],
    danger: { name: "The tide turns", size: 8, encounter: "kindDirections" },
    reward: { goods: { gold: 20 }, technologies: 1, coins: 500 },
  },
  starWell: {
    name: "The Star Well",
    level: 3,
    terrains: ["tundra", "mountains"],
    text: "Something fell here and melted a shaft through the ice. Others have come to dig it out, and none has left.",
    rooms: ["coldCamp", "meltedShip", "thaw"],
    danger: { name: "Wings overhead", size: 6, encounter: "stolenVoices" },
    reward: { goods: { metal: 20, gold: 6 }, power: 3, coins: 400 },
  },
} satisfies Record<string, Dungeon>;

export type DungeonId = keyof typeof TABLE;

export const DUNGEONS: Record<DungeonId, Dungeon> = TABLE;

import { ENCOUNTERS, type EncounterId } from "../content/encounters.ts";
import { keysOf } from "../kernel/counts.ts";
import type { Hex } from "../kernel/hex.ts";
import { pick, type Random } from "../kernel/random.ts";
import type { Site } from "../model/land.ts";
import { perilFor } from "./perils.ts";
import { type TerrainRows, terrainAt } from "./terrain.ts";

export interface SiteSeed {
  hex: Hex;
  kind: "lair" | "find" | "herd" | "mammoth" | "conflict" | "dungeon";
  level: number;
}

const HERDS = ["cattle", "cattle", "horses", "dogs"] as const;

/** Decides what lives at a site, suited to its terrain where something is. */
export function populateSite(id: number, { hex, kind, level }: SiteSeed, terrain: TerrainRows, random: Random): Site {
  if (kind === "conflict" || kind === "dungeon") {
    return { id, hex, kind: "peril", peril: perilFor({ hex, kind, level }, terrain, random) };
  }
  if (kind === "mammoth") return { id, hex, kind };
  if (kind === "herd") return { id, hex, kind, animal: pick(random, HERDS) ?? "cattle" };
  const fitting = keysOf(ENCOUNTERS).filter((encounter) => {
    const { beasts, level: own } = ENCOUNTERS[encounter];
    return kind === "find" ? !beasts : beasts && own === level;
  });
  const ground = terrainAt(terrain, hex) ?? "plains";
  const native = fitting.filter((encounter) => ENCOUNTERS[encounter].terrains.includes(ground));
  const encounter: EncounterId = pick(random, native.length > 0 ? native : fitting) ?? "wolfDen";
  return { id, hex, kind: "encounter", encounter };
}

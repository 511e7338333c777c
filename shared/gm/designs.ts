import { klona } from "klona/json";
import { ENCOUNTERS } from "../content/encounters.ts";
import { DUNGEONS } from "../content/fabula/dungeons.ts";
import type { EncounterLevel } from "../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS, type ConflictEncounterId } from "../content/fabula/encounters.ts";
import { scriptOf } from "../content/ordeals.ts";
import { best, sum } from "../kernel/counts.ts";
import {
  clockSchema,
  type DesignOf,
  type EncounterDesign,
  type FoeDesign,
  type OrdealDesign,
  type RoomDesign,
  type Spawnable,
} from "../model/design.ts";
import { npcStats } from "../rules/npc/stats.ts";
import { readyOrdeal } from "../rules/placed/faces.ts";
import { npcOf } from "../rules/placed/foes.ts";

/** Designs for the GM to start from. */

const AS_IT_IS = { count: 1, rank: null, stage: null };
/** The highest foes of a level 1 and a level 2 encounter, and the turns a round that the foes of any usually take. */
const FOE_LEVELS = [9, 19];
const USUAL_TURNS = 2;
const USUAL_REWARD = { food: 8, coins: 100 };

/** A peril of these foes, named after the foremost, with a level and a reward that suit their strength and number. */
export function perilOf(foes: readonly FoeDesign[]): DesignOf<"peril"> {
  const npcs = foes.map(npcOf);
  const leader = npcs.find(({ villain }) => villain) ?? best(npcs, (npc) => npc.level);
  const highest = Math.max(0, ...npcs.map((npc) => npc.level));
  const turns = sum(foes, (foe) => foe.count * npcStats(npcOf(foe)).turns);
  const outnumbering = Math.max(0, Math.ceil(turns / USUAL_TURNS) - 1);
  const steps = FOE_LEVELS.filter((most) => highest > most).length + outnumbering;
  const level: EncounterLevel = steps === 0 ? 1 : steps === 1 ? 2 : 3;
  const reward = { goods: { food: USUAL_REWARD.food * level }, coins: USUAL_REWARD.coins * level };
  // An NPC's own description may hold what the gods should not read.
  const named = { name: leader?.name ?? "A peril", text: "", note: "" };
  return { kind: "peril", ...named, level, foes: [...foes], clocks: [], ambusher: null, reward };
}

function roomOf(id: ConflictEncounterId): RoomDesign {
  const { name, text, foes, villain, objectives, ambusher, reward } = CONFLICT_ENCOUNTERS[id];
  const leader: FoeDesign[] = villain ? [{ kind: "villain", ...AS_IT_IS, ...villain }] : [];
  const creatures = [...new Set(foes)].map(
    (kind): FoeDesign => ({
      kind: "creature",
      id: kind,
      ...AS_IT_IS,
      count: foes.filter((foe) => foe === kind).length,
    }),
  );
  const clocks = objectives.map((objective) => clockSchema.parse(objective));
  return { name, text, foes: [...leader, ...creatures], clocks, ambusher, reward };
}

function readyDesign(what: Spawnable): EncounterDesign {
  if (what.kind === "design") return what.design;
  if (what.kind === "ordeal") {
    const { terrains: _, ...script } = scriptOf(readyOrdeal(what));
    return { kind: what.of, ...script, note: "" } as OrdealDesign;
  }
  if (what.kind === "conflict")
    return { kind: "peril", ...roomOf(what.id), level: CONFLICT_ENCOUNTERS[what.id].level, note: "" };
  if (what.kind === "site") {
    const { name, text, level, reward, beasts } = ENCOUNTERS[what.id];
    const common = { name, text, level, reward, note: "" };
    return beasts ? { kind: "lair", ...common, beasts } : { kind: "find", ...common };
  }
  const { name, text, level, reward, rooms, danger } = DUNGEONS[what.id];
  const threat = { name: danger.name, size: danger.size, foes: roomOf(danger.encounter).foes };
  return { kind: "dungeon", name, text, level, note: "", rooms: rooms.map(roomOf), danger: threat, reward };
}

/** A copy to edit, of a design or of a ready encounter. */
export const designOf = (what: Spawnable): EncounterDesign => klona(readyDesign(what));

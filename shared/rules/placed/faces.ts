import { klona } from "klona/json";
import { ENCOUNTERS, type Encounter } from "../../content/encounters.ts";
import { DUNGEONS } from "../../content/fabula/dungeons.ts";
import type { ConflictReward } from "../../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS } from "../../content/fabula/encounters.ts";
import { type Ordeal, scriptOf } from "../../content/ordeals.ts";
import { combined, totalOf } from "../../kernel/counts.ts";
import {
  type DesignOf,
  type EncounterDesign,
  isOrdealDesign,
  type OrdealDesign,
  type RoomDesign,
  type Spawnable,
} from "../../model/design.ts";
import type { Placed } from "../../model/gm.ts";
import type { Bout, Peril } from "../../model/hero.ts";
import type { Site } from "../../model/land.ts";
import { npcOf } from "./foes.ts";

/** What the gods may know of the GM's encounters. Each field is named, so that no foe or note slips through. */

/** A form leaves noughts behind, which the rules and the words of a reward would take for something. */
function tidied({ goods = {}, units = {}, ...rest }: ConflictReward): ConflictReward {
  const [wares, people] = [combined([goods]), combined([units])];
  return { ...rest, ...(totalOf(wares) > 0 && { goods: wares }), ...(totalOf(people) > 0 && { units: people }) };
}

export function boutFrom({ name, text, foes, ...room }: RoomDesign, level: Bout["level"]): Bout {
  const reward = tidied(room.reward);
  const npcs = foes.map(npcOf);
  const villain = npcs.find((npc) => npc.villain !== null);
  return { name, text, level, reward, terrains: [], icon: (villain ?? npcs[0])?.icon ?? null, hasVillain: !!villain };
}

export function encounterFrom(design: DesignOf<"lair" | "find" | "army">): Encounter {
  const { name, text, level } = design;
  return {
    ...{ name, text, level, reward: tidied(design.reward), terrains: [] },
    ...(design.kind === "lair" && { beasts: combined([design.beasts]) }),
    ...(design.kind === "army" && { army: { race: design.race, units: combined([design.units]) } }),
  };
}

/** All but the note: a script holds no secret. */
export const ordealFrom = ({ kind, note: _, ...script }: OrdealDesign): Ordeal =>
  ({ kind, script: { ...script, reward: tidied(script.reward), terrains: [] } }) as Ordeal;

export const readyOrdeal = ({ of, id }: Extract<Spawnable, { kind: "ordeal" }>) => ({ kind: of, script: id }) as Ordeal;

type Face =
  | { kind: "ordeal"; ordeal: Ordeal }
  | { kind: "peril"; peril: Peril }
  | Pick<Extract<Site, { kind: "encounter" }>, "kind" | "encounter">;

function designFace(design: EncounterDesign): Face {
  if (isOrdealDesign(design)) return { kind: "ordeal", ordeal: ordealFrom(design) };
  if (design.kind === "peril")
    return { kind: "peril", peril: { kind: "conflict", encounter: boutFrom(design, design.level) } };
  if (design.kind !== "dungeon") return { kind: "encounter", encounter: encounterFrom(design) };
  const { name, text, level, rooms, danger } = design;
  const reward = tidied(design.reward);
  const dungeon = { name, text, level, reward, rooms: rooms.length, danger: { name: danger.name, size: danger.size } };
  return { kind: "peril", peril: { kind: "dungeon", dungeon } };
}

function faceOf(what: Spawnable): Face {
  if (what.kind === "design") return klona(designFace(what.design));
  if (what.kind === "ordeal") return { kind: "ordeal", ordeal: readyOrdeal(what) };
  if (what.kind === "site") return { kind: "encounter", encounter: what.id };
  if (what.kind === "dungeon") return { kind: "peril", peril: { kind: "dungeon", dungeon: what.id } };
  return { kind: "peril", peril: { kind: "conflict", encounter: what.id } };
}

/** The site that stands for it. The GM's map can draw a hidden one this way too. */
export function siteFor(placed: Pick<Placed, "what" | "hex" | "runByGm"> & Partial<Placed>, id: number): Site {
  const { what, hex, runByGm, roving } = placed;
  const face = faceOf(what);
  const led = runByGm && face.kind === "peril" && { runByGm };
  return { id, hex, ...face, ...led, ...(roving?.kind === "hunt" && { prey: roving.seat }) };
}

export function nameOf(what: Spawnable): string {
  if (what.kind === "design") return what.design.name;
  if (what.kind === "ordeal") return scriptOf(readyOrdeal(what)).name;
  if (what.kind === "site") return ENCOUNTERS[what.id].name;
  return what.kind === "dungeon" ? DUNGEONS[what.id].name : CONFLICT_ENCOUNTERS[what.id].name;
}

import { MEETING_OF_ASCENSION } from "../../content/adventure.ts";
import { bannerAt } from "../../content/banners.ts";
import { DUNGEONS } from "../../content/fabula/dungeons.ts";
import type { ConflictReward, EncounterLevel } from "../../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS, villainEncounterId } from "../../content/fabula/encounters.ts";
import { VILLAINS } from "../../content/fabula/villains.ts";
import { RACES } from "../../content/races.ts";
import { totalOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import type { Bout, BoutRef, Delve, DungeonFace, Nemesis, Peril, Venue } from "../../model/hero.ts";
import type { Described } from "../../vocabulary/effects.ts";
import type { Challengers } from "../hero/challenge.ts";
import type { VillainState } from "../hero/foes.ts";
import { heroWith } from "./company.ts";

export function boutOf(ref: BoutRef): Bout {
  if (typeof ref !== "string") return ref;
  const { name, text, level, terrains, reward, villain } = CONFLICT_ENCOUNTERS[ref];
  return {
    name,
    text,
    level,
    terrains,
    reward,
    icon: villain ? VILLAINS[villain.id].icon : null,
    hasVillain: !!villain,
  };
}

type DungeonPeril = Extract<Peril, { kind: "dungeon" }>;

export const dungeonOf = ({ dungeon }: DungeonPeril): DungeonFace =>
  typeof dungeon === "string" ? { ...DUNGEONS[dungeon], rooms: DUNGEONS[dungeon].rooms.length } : dungeon;

/** What anyone who sees a peril knows of it. */
export function describePeril(peril: Peril): Described & { level: EncounterLevel; reward: ConflictReward } {
  if (peril.kind === "dungeon") return dungeonOf(peril);
  return boutOf(peril.kind === "villain" ? villainEncounterId(peril.villain, peril.stage) : peril.encounter);
}

export const hasVillain = (peril: Peril): boolean =>
  peril.kind === "villain" || (peril.kind === "conflict" && boutOf(peril.encounter).hasVillain);

/** Whether a GM designed it. */
export const isComposed = (peril: Peril): boolean =>
  peril.kind !== "villain" && typeof (peril.kind === "dungeon" ? peril.dungeon : peril.encounter) !== "string";

export const delveOf = (god: God, site: number): Delve =>
  god.delves.find((delve) => delve.site === site) ?? { site, room: 0, danger: 0 };

/** Of the rooms of a GM's dungeon, only the level is known until they are entered. */
export function roomsOf({ dungeon }: DungeonPeril): readonly BoutRef[] {
  if (typeof dungeon === "string") return DUNGEONS[dungeon].rooms;
  const { name, level, rooms } = dungeon;
  return Array(rooms).fill({ name, text: "", level, terrains: [], reward: {}, icon: null, hasVillain: false });
}

/** The conflict that comes next at a site. In a dungeon whose clock is full, that is its danger. */
export function nextEncounter(peril: Peril, { room, danger }: Delve): Pick<Venue, "encounter" | "isAmbush"> {
  if (peril.kind === "conflict") return { encounter: peril.encounter, isAmbush: false };
  if (peril.kind === "villain") return { encounter: villainEncounterId(peril.villain, peril.stage), isAmbush: false };
  const isAmbush = danger >= dungeonOf(peril).danger.size;
  if (isAmbush && typeof peril.dungeon === "string")
    return { encounter: DUNGEONS[peril.dungeon].danger.encounter, isAmbush };
  // A GM may have taken rooms away.
  const encounter = roomsOf(peril)
    .slice(0, room + 1)
    .at(-1);
  if (!encounter) throw new Error("A dungeon has no rooms");
  return { encounter, isAmbush };
}

export function villainAt(peril: Peril, nemeses: readonly Nemesis[]): VillainState | undefined {
  const nemesis = nemeses.find(({ villain }) => peril.kind === "villain" && villain === peril.villain);
  return nemesis && { ultima: nemesis.ultima, mayAscend: nemesis.meetings + 1 >= MEETING_OF_ASCENSION };
}

export function challengersOf({ me, seat, setup, board }: View, party: Party): Challengers {
  const warband = { name: bannerAt(board, seat).warband, stats: RACES[me.race], units: party.units };
  return {
    hero: heroWith(me, party)?.sheet ?? null,
    warband: totalOf(party.units) > 0 ? warband : null,
    settings: setup.conflicts,
  };
}

import { MEETING_OF_ASCENSION } from "../../content/adventure.ts";
import { bannerAt } from "../../content/banners.ts";
import { DUNGEONS } from "../../content/fabula/dungeons.ts";
import type { ConflictReward, EncounterLevel } from "../../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS, type ConflictEncounterId, villainEncounterId } from "../../content/fabula/encounters.ts";
import { RACES } from "../../content/races.ts";
import { totalOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import type { Delve, Nemesis, Peril } from "../../model/hero.ts";
import type { Described } from "../../vocabulary/effects.ts";
import type { Challengers } from "../hero/challenge.ts";
import type { VillainState } from "../hero/foes.ts";
import { heroWith } from "./company.ts";

/** What anyone who sees a peril knows of it. */
export function describePeril(peril: Peril): Described & { level: EncounterLevel; reward: ConflictReward } {
  if (peril.kind === "dungeon") return DUNGEONS[peril.dungeon];
  return CONFLICT_ENCOUNTERS[
    peril.kind === "villain" ? villainEncounterId(peril.villain, peril.stage) : peril.encounter
  ];
}

export const delveOf = (god: God, site: number): Delve =>
  god.delves.find((delve) => delve.site === site) ?? { site, room: 0, danger: 0 };

/** The conflict that comes next at a site. In a dungeon whose clock is full, that is its danger. */
export function nextEncounter(
  peril: Peril,
  { room, danger }: Delve,
): { encounter: ConflictEncounterId; isAmbush: boolean } {
  if (peril.kind === "conflict") return { encounter: peril.encounter, isAmbush: false };
  if (peril.kind === "villain") return { encounter: villainEncounterId(peril.villain, peril.stage), isAmbush: false };
  const { rooms, danger: threat } = DUNGEONS[peril.dungeon];
  const isAmbush = danger >= threat.size;
  return { encounter: (isAmbush ? undefined : rooms[room]) ?? threat.encounter, isAmbush };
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

import { CREATURES } from "../../content/fabula/creatures.ts";
import type { ConflictEncounter } from "../../content/fabula/encounter.ts";
import { KEEN } from "../../content/fabula/phrases.ts";
import { PRESETS } from "../../content/fabula/presets.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Npc } from "../../model/npc.ts";
import { type ConflictOdds, simulateConflicts } from "../../resolvers/fabula/odds.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { STANDARD_SETTINGS } from "../../vocabulary/fabula/scene.ts";
import { presetSheet } from "../hero/build.ts";
import { setupFor } from "../hero/challenge.ts";
import { FOUR_TRIBESMEN, type OddsQuestion } from "../hero/odds.ts";
import { heroParticipant } from "../hero/participant.ts";
import { npcParticipant } from "./participant.ts";

const OPEN_FIELD: ConflictEncounter = {
  name: "Open field",
  text: "",
  terrains: [],
  level: 2,
  hinder: KEEN,
  objectives: [],
  opportunities: ["affliction"],
  ambusher: null,
  foes: [],
  reward: {},
};

/** The odds against NPCs, and against any creatures that the question names beside them. */
export function npcOdds(question: OddsQuestion, npcs: readonly Npc[]): Ruling<ConflictOdds> {
  const { runs, seed, onRun, warband = FOUR_TRIBESMEN, settings = STANDARD_SETTINGS } = question;
  const heroes = [];
  for (const [index, id] of question.heroes.entries()) {
    const preset = keysOf(PRESETS).find((known) => known === id);
    if (!preset) return denied(`There is no hero "${id}". Try: ${keysOf(PRESETS).join(", ")}.`);
    heroes.push(heroParticipant(presetSheet(preset), `hero${index + 1}`));
  }
  const creatures = question.foes.flatMap((id) => keysOf(CREATURES).filter((known) => known === id));
  const stranger = question.foes.find((id) => !Object.hasOwn(CREATURES, id));
  if (stranger !== undefined) return denied(`Only creatures can stand beside NPCs, and "${stranger}" is not one.`);
  const setup = setupFor({ hero: null, warband, settings, encounter: { ...OPEN_FIELD, foes: creatures } });
  heroes.push(...setup.heroes);
  const foes = [...npcs.map((npc, index) => npcParticipant(npc, `npc:${npc.name}`, `npc${index + 1}`)), ...setup.foes];
  if (heroes.length === 0 || foes.length === 0) return denied("Each side needs someone on it.");
  return granted(simulateConflicts([{ ...setup, heroes, foes }], runs, seed, onRun));
}

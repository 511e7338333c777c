import { isDuellistId } from "../../content/duels/duellists.ts";
import { BEASTS, ENCOUNTERS } from "../../content/encounters.ts";
import { CREATURES } from "../../content/fabula/creatures.ts";
import type { EncounterLevel } from "../../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS } from "../../content/fabula/encounters.ts";
import { KEEN } from "../../content/fabula/phrases.ts";
import { PRESETS } from "../../content/fabula/presets.ts";
import { STAND_INS } from "../../content/fabula/stand-ins.ts";
import { RACES } from "../../content/races.ts";
import type { KeyPart } from "../../kernel/random.ts";
import { type ConflictOdds, simulateConflicts } from "../../resolvers/fabula/odds.ts";
import type { ConflictSetup } from "../../resolvers/fabula/types.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { type ConflictSettings, STANDARD_SETTINGS } from "../../vocabulary/fabula/scene.ts";
import { presetSheet } from "./build.ts";
import { type Challengers, creaturesOf, partyOf, setupFor } from "./challenge.ts";
import { creatureParticipant } from "./foes.ts";
import { heroParticipant } from "./participant.ts";
import { type Warband, warbandParticipant } from "./warband.ts";

const ENTRY_RUNS = 60;

/** The warband that the encounters are balanced for. */
export const FOUR_TRIBESMEN: Warband = { name: "Warband", stats: RACES.human, units: { tribesman: 4 } };

const openField = (
  heroes: Participant[],
  foes: Participant[],
  level: number,
  settings: ConflictSettings,
): ConflictSetup => ({
  heroes,
  foes,
  scene: { level, hinder: KEEN, objectives: [], opportunities: ["affliction"], ambusher: null },
  settings,
  power: [],
  lore: {},
});

/** A rough chance of winning at a site, which depends on its level and on nothing else about it. */
export function entryOdds(challengers: Challengers, level: EncounterLevel, runs = ENTRY_RUNS): ConflictOdds {
  const heroes = partyOf(challengers);
  const setups = STAND_INS[level].map((creature) => {
    const ids = creature.rank === "soldier" ? ["foe1", "foe2"] : ["foe1"];
    return openField(
      heroes,
      ids.map((id) => creatureParticipant(creature, "standIn", id)),
      level,
      challengers.settings,
    );
  });
  return simulateConflicts(setups, runs, "entry");
}

export interface OddsQuestion {
  /** Preset ids. */
  heroes: readonly string[];
  /** Creature ids, or the id of one encounter. */
  foes: readonly string[];
  /** Foes who are not in the bestiary. Only creatures can stand beside them. */
  npcs?: readonly Participant[];
  runs: number;
  seed: KeyPart;
  /** Four human tribesmen unless given; null for none. */
  warband?: Warband | null;
  settings?: ConflictSettings;
  onRun?: (played: number) => void;
}

const idIn =
  <Id extends string>(table: Record<Id, unknown>) =>
  (id: string): id is Id =>
    Object.hasOwn(table, id);

export const noSuchHero = (id: string): string =>
  isDuellistId(id)
    ? `"${id}" fights only duels: name a challenger or a duellist as the foe.`
    : `There is no hero "${id}". Try: ${Object.keys(PRESETS).join(", ")}.`;

export function conflictOdds(question: OddsQuestion): Ruling<ConflictOdds> {
  const {
    heroes,
    foes,
    npcs = [],
    runs,
    seed,
    onRun,
    warband = FOUR_TRIBESMEN,
    settings = STANDARD_SETTINGS,
  } = question;
  if (!Number.isInteger(runs) || runs < 1) return denied("The number of runs must be a whole number above 0.");
  const stranger = heroes.find((id) => !idIn(PRESETS)(id));
  if (stranger !== undefined) return denied(noSuchHero(stranger));
  const party = heroes.filter(idIn(PRESETS)).map((id, index) => heroParticipant(presetSheet(id), `hero${index + 1}`));
  if (warband) party.push(warbandParticipant(warband));
  if (party.length === 0 || foes.length + npcs.length === 0) return denied("Each side needs someone on it.");

  const unknown = foes.find((id) => !idIn(CREATURES)(id));
  if (unknown !== undefined && npcs.length > 0)
    return denied(`Only creatures can stand beside NPCs, and "${unknown}" is not one.`);
  const [encounterId] = foes.filter(idIn(CONFLICT_ENCOUNTERS));
  if (encounterId) {
    if (foes.length > 1) return denied("Name one encounter, or else only creatures.");
    const setup = setupFor({ hero: null, warband: null, settings, encounter: CONFLICT_ENCOUNTERS[encounterId] });
    return granted(simulateConflicts([{ ...setup, heroes: party }], runs, seed, onRun));
  }
  if (unknown !== undefined && (idIn(BEASTS)(unknown) || idIn(ENCOUNTERS)(unknown))) {
    return denied(`"${unknown}" is met without a conflict: name a creature or encounter whose resolver is "conflict".`);
  }
  if (unknown !== undefined) return denied(`There is no creature or encounter "${unknown}".`);
  const opposition = [...npcs, ...creaturesOf(foes.filter(idIn(CREATURES)))];
  return granted(simulateConflicts([openField(party, opposition, 2, settings)], runs, seed, onRun));
}

import { keysOf } from "../kernel/counts.ts";
import { AGES } from "./ages.ts";
import { BUILDINGS } from "./buildings.ts";
import { DUEL_ABILITIES, VOWS } from "./duels/abilities.ts";
import { PATTERNS } from "./duels/arms.ts";
import { CHALLENGERS } from "./duels/challengers.ts";
import { DUELLISTS } from "./duels/duellists.ts";
import { SPECIES_TRAITS } from "./duels/species.ts";
import { BEASTS, ENCOUNTERS } from "./encounters.ts";
import { ARCANA } from "./fabula/arcana.ts";
import { CLASSES } from "./fabula/classes.ts";
import { CREATURES } from "./fabula/creatures.ts";
import { DUNGEONS } from "./fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "./fabula/encounters.ts";
import { GEAR } from "./fabula/gear.ts";
import { ITEMS } from "./fabula/items.ts";
import { PRESETS } from "./fabula/presets.ts";
import { SKILLS } from "./fabula/skills.ts";
import { SPELLS } from "./fabula/spells.ts";
import { VILLAINS } from "./fabula/villains.ts";
import { GOALS, type GoalId } from "./goals.ts";
import { INVENTIONS } from "./inventions.ts";
import { STORIES } from "./quests/stories.ts";
import { RACE_GIFTS } from "./race-gifts.ts";
import { RACES } from "./races.ts";
import { RITES } from "./rites.ts";
import { goalXp, RULE_SETS } from "./rule-sets.ts";
import { TASKS } from "./tasks.ts";
import { TECHNOLOGIES } from "./technologies.ts";
import { TERRAINS } from "./terrains.ts";
import { TRAITS } from "./traits.ts";
import { SPECIAL_ARTS } from "./trials/arts.ts";
import { ASPECTS } from "./trials/aspects.ts";
import { KEEPSAKES } from "./trials/keepsakes.ts";
import { TRIALS } from "./trials/trials.ts";
import { UNITS } from "./units.ts";
import { WONDERS } from "./wonders.ts";

interface Described {
  name: string;
  text?: string;
}

export type CodexEntry = Described & { id: string };

const entries = <Entry extends Described>(table: Record<string, Entry>): (Entry & CodexEntry)[] =>
  Object.entries(table).map(([id, entry]) => ({ id, ...entry }));

const settledBy = (resolver: "conflict" | "battle", table: Record<string, Described>): CodexEntry[] =>
  entries(table).map((entry) => ({ ...entry, resolver }));

const xpByRules = (goal: GoalId) =>
  Object.fromEntries(keysOf(RULE_SETS).map((id) => [id, goalXp(RULE_SETS[id], goal)]));

/** All the game's content, as lists. Outside scripts rely on these keys, so a kind with no content is an empty list. */
export const buildCodex = (): Record<CodexKind, CodexEntry[]> => listEverything();

export type CodexKind = keyof ReturnType<typeof listEverything>;

const listEverything = () => ({
  ages: [...AGES],
  races: keysOf(RACES).map((id) => ({ id, ...RACES[id], gift: RACE_GIFTS[id] })),
  traits: entries(TRAITS),
  units: entries(UNITS),
  tasks: entries(TASKS),
  buildings: entries(BUILDINGS),
  wonders: entries(WONDERS),
  technologies: entries(TECHNOLOGIES),
  goals: keysOf(GOALS).map((id) => ({ id, ...GOALS[id], xpByRules: xpByRules(id) })),
  terrains: entries(TERRAINS),
  classes: entries(CLASSES),
  skills: entries(SKILLS),
  spells: entries(SPELLS),
  arcana: entries(ARCANA),
  gear: entries(GEAR),
  items: [...ITEMS],
  heroes: entries(PRESETS).map((hero) => ({ ...hero, text: hero.identity })),
  creatures: [...settledBy("conflict", CREATURES), ...settledBy("battle", BEASTS)],
  encounters: [...settledBy("conflict", CONFLICT_ENCOUNTERS), ...settledBy("battle", ENCOUNTERS)],
  dungeons: entries(DUNGEONS),
  villains: Object.entries(VILLAINS).map(([id, villain]) => ({ id, name: villain.forms.minor.name, ...villain })),
  rituals: entries(RITES),
  projects: entries(INVENTIONS),
  trials: entries(TRIALS),
  quests: entries(STORIES),
  aspects: entries(ASPECTS),
  keepsakes: entries(KEEPSAKES),
  arts: entries(SPECIAL_ARTS),
  duellists: entries(DUELLISTS),
  challengers: entries(CHALLENGERS),
  abilities: [...entries(DUEL_ABILITIES), ...entries(VOWS), ...entries(SPECIES_TRAITS)],
  patterns: entries(PATTERNS),
});

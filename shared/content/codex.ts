import { BUILDINGS } from "./buildings.ts";
import { BEASTS, ENCOUNTERS } from "./encounters.ts";
import { GOALS } from "./goals.ts";
import { RACES } from "./races.ts";
import { TECHNOLOGIES } from "./technologies.ts";
import { TERRAINS } from "./terrains.ts";
import { TRAITS } from "./traits.ts";
import { UNITS } from "./units.ts";
import { WONDERS } from "./wonders.ts";

interface Described {
  name: string;
  text?: string;
}

export type CodexEntry = Described & { id: string };

const entries = (table: Record<string, Described>): CodexEntry[] =>
  Object.entries(table).map(([id, entry]) => ({ id, ...entry }));

/** All the game's content, as lists. Outside scripts rely on these keys, so a kind with no content is an empty list. */
export const buildCodex = (): Record<string, CodexEntry[]> => ({
  races: entries(RACES),
  traits: entries(TRAITS),
  units: entries(UNITS),
  buildings: entries(BUILDINGS),
  wonders: entries(WONDERS),
  technologies: entries(TECHNOLOGIES),
  goals: entries(GOALS),
  terrains: entries(TERRAINS),
  classes: [],
  heroes: [],
  creatures: entries(BEASTS),
  encounters: entries(ENCOUNTERS),
  rituals: [],
  trials: [],
  duellists: [],
});

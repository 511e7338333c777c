import { entriesOf, keysOf } from "../../kernel/counts.ts";
import type { Duellist } from "../../vocabulary/duels.ts";
import type { RaceId } from "../races.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { type PatternId, prepared } from "./arms.ts";
import { DUEL_BEASTS } from "./beasts.ts";
import { SPECIES } from "./species.ts";

export const DUELLISTS = { ...ARCHETYPES, ...DUEL_BEASTS };
export type DuellistId = keyof typeof DUELLISTS;
export const DUELLIST_IDS = keysOf(DUELLISTS);

export const isDuellistId = (id: string): id is DuellistId => Object.hasOwn(DUELLISTS, id);

export const RANKS = { least: -3, most: 12 };

/** An archetype or a beast, made particular. */
export interface DuellistDesign {
  base: DuellistId;
  name?: string;
  race?: RaceId;
  /** Levels of skill above the book's, or below. Each above brings an ability. */
  rank?: number;
  fortune?: number;
  patterns?: readonly PatternId[];
}

export function duellistOf({ base, name, race = "human", rank = 0, fortune, patterns }: DuellistDesign): Duellist {
  const { text: _text, lore: _lore, later, ...plain } = { later: [], lore: [], ...DUELLISTS[base] };
  const { shifts, traits, size } = SPECIES[plain.unnamed ? "human" : race];
  const duellist: Duellist = {
    ...plain,
    name: name ?? plain.name,
    skill: plain.skill + rank,
    abilities: [...plain.abilities, ...later.slice(0, Math.max(0, rank))],
    traits: [...plain.traits, ...traits],
    size: plain.size + size,
    fortune: fortune ?? plain.fortune,
  };
  const { magic } = plain;
  if (magic) {
    duellist.magic = {
      ...magic,
      magery: magic.magery + rank,
      patterns: patterns ? prepared(...patterns) : magic.patterns,
    };
  }
  for (const [attribute, shift] of entriesOf(shifts)) duellist[attribute] += shift;
  return duellist;
}

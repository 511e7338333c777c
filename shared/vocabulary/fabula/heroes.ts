import type { Counts } from "../../kernel/counts.ts";
import type { Described } from "../effects.ts";
import type { AttributePair, DamageType, Discipline } from "./basics.ts";
import type { Move } from "./moves.ts";
import type { Perks, WorldPerk } from "./perks.ts";

export const CLASS_IDS = [
  "arcanist",
  "artificer",
  "chimerist",
  "darkblade",
  "elementalist",
  "entropist",
  "fury",
  "guardian",
  "loremaster",
  "orator",
  "rogue",
  "sharpshooter",
  "spiritist",
  "wayfarer",
  "weaponmaster",
] as const;
export type ClassId = (typeof CLASS_IDS)[number];

/** A kind of martial gear, which only some classes may equip. */
export type Training = "melee" | "ranged" | "armour" | "shield";

export interface HeroClass extends Described {
  /** Gained with the first level. */
  perks: Perks;
  training: readonly Training[];
  ritualism?: true;
  projects?: true;
}

/** A move made with whichever weapon is in hand, which supplies its check and its damage. */
export interface Technique extends Described, Pick<Move, "id" | "cost" | "most" | "options" | "after"> {
  weapon: "melee" | "ranged" | "any";
  accuracy?: number;
  /** Added to the weapon's damage. */
  damage?: number;
  type?: DamageType | "chosen";
  /** Gives up the High Roll. */
  traded?: true;
  /** What a hit does besides damage. */
  effects?: Move["effects"];
}

/** What one level in a class buys. A spell is a skill that is taken once. */
export interface Skill extends Described {
  heroClass: ClassId;
  /** How many times it can be taken. */
  ranks: number;
  /** For each rank. */
  perks?: Perks;
  world?: Counts<WorldPerk>;
  moves?: (rank: number) => Move[];
  techniques?: (rank: number) => Technique[];
  discipline?: Discipline;
}

interface Priced {
  name: string;
  cost: number;
  martial: boolean;
}

export interface Weapon extends Priced {
  slot: "weapon";
  /** Two weapons of one category can strike together. */
  category: string;
  attributes: AttributePair;
  accuracy: number;
  damage: number;
  type: DamageType;
  hands: 1 | 2;
  reach: "melee" | "ranged" | "long";
}

export interface Worn extends Priced {
  slot: "armour" | "shield" | "accessory";
  perks: Perks;
  /** Heavy armour's Defense, which replaces the Dexterity die. */
  defense?: number;
  resists?: DamageType;
  text?: string;
}

export type Gear = Weapon | Worn;

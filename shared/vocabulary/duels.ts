import type { Described } from "./effects.ts";

export const COMBAT_ABILITIES = [
  "charge",
  "mightyCharge",
  "claimTheBlow",
  "disarm",
  "fencing",
  "greatParry",
  "holdout",
  "counterattack",
  "riposte",
  "lightningDraw",
  "mightyBlow",
  "prodigiousLeap",
  "astoundingLeap",
  "signatureWeapon",
  "magicWeapon",
  "torrentOfSteel",
  "waveOfSteel",
  "traditionalFoe",
  "twoWeapons",
  "whirlwind",
  "stalwart",
  "independentMagic",
] as const;
export type CombatAbility = (typeof COMBAT_ABILITIES)[number];

export type SpeciesTrait =
  | "naturalArmour"
  | "naturalWeaponry"
  | "nightVision"
  | "poisonResistance"
  | "venom"
  | "fastHealer"
  | "dayBlindness"
  | "rage"
  | "vulnerability";

export const MOST_FORTUNE = 9;

export const ARMOURS = ["none", "light", "heavy"] as const;
export type Armour = (typeof ARMOURS)[number];
export type Shield = "none" | "small" | "large";

export const LIGHTS = ["day", "dusk", "night"] as const;
export type Light = (typeof LIGHTS)[number];

export const DUEL_TACTICS = ["bold", "measured", "wary"] as const;
/** How a duellist fights with no god watching. */
export type DuelTactic = (typeof DUEL_TACTICS)[number];

/** The first is a geas, and the others are taboos. */
export type Vow = "firstBlood" | "neverYield" | "fairPlay" | "noSteel";

/** The classes that can be a traditional foe. */
export type Kin = "warrior" | "outlaw" | "caster" | "beast";

export interface Weapon {
  name: string;
  /** Added to Strength. */
  damage: number;
}

export interface Poison {
  potency: number;
  /** One takes effect at the end of each round. */
  doses: number;
}

export interface Pattern extends Described {
  id: string;
  /** How much of a mage's Capacity it fills. */
  size: number;
  effect: "bolt" | "blast" | "storm" | "gaze" | "mist" | "ward" | "edge" | "mend";
  /** Added to the mage's Power, or for a ward to their Magery. */
  force: number;
  /** Spent by one casting. */
  once?: boolean;
}

export interface Wounds {
  minor: number;
  /** From single blows. Those that come of too many minor wounds are worked out. */
  major: number;
}

export interface Physique {
  strength: number;
  toughness: number;
  constitution: number;
  will: number;
  move: number;
  /** It stands for Dexterity as well. */
  agility: number;
  speed: number;
}

export interface Duellist extends Physique {
  name: string;
  icon: string;
  kin: Kin;
  /** The level of Melee, and of Archery. */
  skill: number;
  weapon: Weapon;
  missile?: Weapon;
  poison?: Poison;
  prefers: Armour;
  wears: Armour;
  shield: Shield;
  abilities: readonly CombatAbility[];
  hates?: Kin;
  magic?: { magery: number; power: number; capacity: number; patterns: readonly Pattern[] };
  traits: readonly SpeciesTrait[];
  size: number;
  fortune: number;
  vow?: Vow;
  /** Taken off the major wound threshold. */
  frailty?: number;
  /** An unnamed fighter takes no Impairment, and falls at twice its Constitution. */
  unnamed?: boolean;
}

import type { Affinities, Attributes, Bond, DamageType, Rank, Species, Status } from "./basics.ts";
import type { Move } from "./moves.ts";
import type { Perks } from "./perks.ts";

/** One way to fill both hands. The Equipment action changes to another. */
export interface Loadout {
  name: string;
  perks: Perks;
  moves: readonly Move[];
}

/** A timid foe flees when it is losing; a watchful one covers its hurt allies. */
export type Temper = "bold" | "timid" | "watchful";

/** All that a conflict needs to know of someone who enters it. */
export interface Participant {
  /** Unique in the conflict. */
  id: string;
  /** What Bonds and knowledge attach to: two wolves share a kind. */
  kind: string;
  name: string;
  icon: string;
  role: "hero" | "warband" | "creature" | "villain";
  level: number;
  species: Species;
  rank: Rank;
  /** Turns in each round. */
  turns: number;
  attributes: Attributes;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  ip: number;
  maxIp: number;
  /** Fabula Points, or a Villain's Ultima Points. */
  points: number;
  /** Heavy armour's Defense, which replaces the Dexterity die. */
  armour: number | null;
  perks: Perks;
  affinities: Affinities;
  immunities: readonly Status[];
  statuses: Status[];
  /** The first is in hand at the start. */
  loadouts: readonly Loadout[];
  moves: readonly Move[];
  traits: readonly string[];
  bonds: Bond[];
  temper: Temper;
  /** At Long range, in tactical play. */
  far: boolean;
  /** What a Villain with no Ultima Points may become instead of falling. */
  ascension: Participant | null;
  /** Who commands it, where the heroes belong to several gods. It is 0 unless given. */
  patron?: number;
}

/** What the heroes have learnt of one kind of foe. */
export interface Knowledge {
  /** 0, or the best tier of Study: 10, 13 or 16. */
  study: number;
  defense: boolean;
  magicDefense: boolean;
  /** Damage types that have been tried on it. */
  tested: DamageType[];
  /** Statuses that it has been seen to shrug off. */
  shrugged: Status[];
  /** Ids of moves that it has been seen to use. */
  moves: string[];
}

/** Knowledge by kind of foe. */
export type Lore = Record<string, Knowledge>;

import type { Described } from "../../vocabulary/effects.ts";
import {
  type Affinities,
  type Affinity,
  type AttributePair,
  DAMAGE_TYPES,
  type DamageType,
  type Rank,
  type Species,
  type Status,
} from "../../vocabulary/fabula/basics.ts";
import type { Temper } from "../../vocabulary/fabula/participants.ts";
import type { TerrainId } from "../terrains.ts";
import type { SpellId } from "./spells.ts";

/** Physical, in melee and on one target unless it says otherwise. */
export interface CreatureAttack {
  name: string;
  attributes: AttributePair;
  type?: DamageType;
  reach?: "ranged" | "long";
  status?: Status;
  most?: number;
}

type Die = 6 | 8 | 10 | 12;

/** What is chosen for a foe. Its other numbers follow by formula. */
export interface Creature extends Described {
  icon: string;
  terrains: readonly TerrainId[];
  species: Species;
  level: number;
  rank: Rank;
  /** A champion's turns, which also multiply its HP. */
  turns?: number;
  /** Dexterity, Insight, Might and Willpower. */
  dice: readonly [Die, Die, Die, Die];
  /** Added to HP and MP before rank multiplies them. */
  hp: number;
  mp?: number;
  /** Added to the damage of its attacks. */
  force: number;
  /** Adds 3 to its attacks. */
  precise?: true;
  /** Besides those of its species. */
  affinities: Affinities;
  attacks: readonly CreatureAttack[];
  spells?: readonly SpellId[];
  perks?: { defense?: number; magicDefense?: number };
  flies?: true;
  /** Starts at Long range in tactical play. */
  far?: true;
  temper?: Temper;
}

export const SPECIES_TRAITS: Partial<Record<Species, { affinities: Affinities; immunities: readonly Status[] }>> = {
  construct: { affinities: { poison: "immune", earth: "resistant" }, immunities: ["poisoned"] },
  elemental: { affinities: { poison: "immune" }, immunities: ["poisoned"] },
  plant: { affinities: {}, immunities: ["dazed", "shaken", "enraged"] },
  undead: { affinities: { dark: "immune", poison: "immune", light: "vulnerable" }, immunities: ["poisoned"] },
};

interface SpeciesSkills {
  skills: number;
  /** Affinities of the designer's choice, which neither cost nor earn a skill. */
  free?: { affinity: Affinity; count: number; among: readonly DamageType[] };
}

export const SPECIES_SKILLS: Record<Species, SpeciesSkills> = {
  beast: { skills: 4 },
  construct: { skills: 2 },
  demon: { skills: 3, free: { affinity: "resistant", count: 2, among: DAMAGE_TYPES } },
  elemental: { skills: 2, free: { affinity: "immune", count: 1, among: DAMAGE_TYPES } },
  humanoid: { skills: 3 },
  monster: { skills: 4 },
  plant: { skills: 3, free: { affinity: "vulnerable", count: 1, among: ["air", "bolt", "fire", "ice"] } },
  undead: { skills: 2 },
};

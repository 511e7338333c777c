import type { Counts } from "../../kernel/counts.ts";
import type { Attribute, DamageType } from "./basics.ts";

/** Everything that a skill, a piece of gear or a lasting spell can change. Amounts from all sources add up. */
export type Perk =
  /** Die sizes gained. */
  | Attribute
  // Bonuses to checks: all, attacks, attacks by reach, spells, Study, and Objective or Hinder.
  | "checks"
  | "accuracy"
  | "melee"
  | "ranged"
  | "magic"
  | "study"
  | "cunning"
  | "initiative"
  // Defences, and the least that each may be.
  | "defense"
  | "magicDefense"
  | "defenseFloor"
  | "magicDefenseFloor"
  // Extra damage: by attacks, by spells, while in Crisis, for each status on the target, for each point of the best Bond.
  | "damage"
  | "spellDamage"
  | "crisisDamage"
  | "statusDamage"
  | "bondDamage"
  /** Taken from all damage, before affinities. */
  | "softens"
  /** Taken from the ranged attacks of the other side. */
  | "deflect"
  /** Answers a melee attack that misses with a free attack. */
  | "counter"
  /** Dark damage to whoever lands a melee attack. */
  | "thorns"
  /** Once a round, takes an attack meant for an ally in Crisis. */
  | "protect"
  /** Whoever is covered resists all damage. */
  | "bodyguard"
  /** Once, stays at 1 HP instead of falling. */
  | "endure"
  // Recovery: HP on Guard, MP on being hurt, MP on landing an attack, extra HP from healing spells.
  | "guardHeal"
  | "mindOnHurt"
  | "mindOnHit"
  | "healing"
  // Inventory: extra healing or damage, and extra targets for potions.
  | "potionPower"
  | "potionTargets"
  // Arcana: HP on summoning, MP saved while in Crisis, MP on dismissal, and being merged with one.
  | "summonHeal"
  | "crisisSummon"
  | "dismissMind"
  | "merged"
  /** Tiers of Study known of every foe from the start. */
  | "foreknowledge"
  /** A free attack before the first round. */
  | "openingStrike"
  /** Once a conflict, the lower die of a miss becomes a 7 if that makes it a hit. */
  | "luckySeven"
  /** Keeps, for the conflict, each spell that a foe casts. */
  | "mimic"
  | "flying"
  | "hindered"
  /** Must aim its attacks and spells at whoever gave the boon. */
  | "taunted"
  | "maxHp"
  | "maxMp"
  | "maxIp";

export type Perks = Counts<Perk>;

/** A lasting effect, good or bad. A second one of the same name replaces the first. */
export interface Boon {
  name: string;
  /** The whole conflict, to the end of the next round, or one check. */
  lasts: "scene" | "round" | "check";
  perks: Perks;
  resists?: readonly (DamageType | "chosen")[];
  /** The damage type that it gives to attacks. */
  imbues?: DamageType | "chosen";
}

/** What a hero's skills change on the map. */
export type WorldPerk =
  /** Sizes taken from the die of a travel roll. */
  | "travelDie"
  /** Extra faces of a travel roll, above 1, that count as a discovery. */
  | "discovery"
  /** Inventory Points regained with each travel roll. */
  | "forage"
  /** The radius within which sites are revealed on resting at home. */
  | "rumours"
  /** Percent taken from prices in the shop. */
  | "discount"
  /** Extra daily progress on a project. */
  | "projectProgress"
  /** Coins taken from the cost of a project. */
  | "projectSavings";

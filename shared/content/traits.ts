import type { Described, RollId, Stat } from "../vocabulary/effects.ts";

export interface Trait extends Described {
  stat: Stat;
  /** The first age in which it can be chosen. */
  age: number;
}

export const TRAITS = {
  endurance: { name: "Endurance", stat: "might", age: 0, text: "One more die to march, ford and retreat." },
  strength: { name: "Strength", stat: "might", age: 0, text: "One more die to build, fell trees and brawl." },
  stealth: { name: "Stealth", stat: "agility", age: 0, text: "One more die to hunt deer." },
  throwing: { name: "Throwing", stat: "agility", age: 0, text: "One more die for each thrown spear." },
  perception: { name: "Perception", stat: "wisdom", age: 0, text: "One more die to gather, and to strike first." },
  intelligence: {
    name: "Intelligence",
    stat: "wisdom",
    age: 0,
    text: "One more die to build, make boats, research, heal and strike first.",
  },
  archery: { name: "Archery", stat: "agility", age: 1, text: "One more die for each bow." },
  meleeSkill: { name: "Melee Skill", stat: "might", age: 1, text: "One more die for warriors and other trained arms." },
  mining: { name: "Mining", stat: "might", age: 1, text: "One more die in every mine and quarry." },
  dexterity: { name: "Dexterity", stat: "agility", age: 1, text: "One more die to fish." },
  botany: { name: "Botany", stat: "wisdom", age: 1, text: "One more die to tend farms." },
  animalInteraction: {
    name: "Animal Interaction",
    stat: "wisdom",
    age: 1,
    text: "One more die to tame, milk and breed.",
  },
  diplomacy: { name: "Diplomacy", stat: "wisdom", age: 2, text: "One more die at the market." },
} as const satisfies Record<string, Trait>;

export type TraitId = keyof typeof TRAITS;

/** The traits that add to each roll. The first also names the stat that is rolled. */
export const ROLL_TRAITS: Record<RollId, readonly [TraitId, ...TraitId[]]> = {
  move: ["endurance"],
  ford: ["endurance"],
  retreat: ["endurance"],
  initiative: ["perception", "intelligence"],
  medicine: ["intelligence"],
  gatherFood: ["perception"],
  gatherResources: ["perception"],
  huntDeer: ["stealth"],
  build: ["strength", "intelligence"],
  lumber: ["strength"],
  tend: ["botany"],
  livestock: ["animalInteraction"],
  slaughter: ["strength"],
  mine: ["mining"],
  boat: ["intelligence"],
  fish: ["dexterity"],
  market: ["diplomacy"],
  research: ["intelligence"],
};

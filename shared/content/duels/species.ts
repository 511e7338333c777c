import type { Counts } from "../../kernel/counts.ts";
import type { Physique, SpeciesTrait } from "../../vocabulary/duels.ts";
import type { Described } from "../../vocabulary/effects.ts";
import type { RaceId } from "../races.ts";

export const SPECIES_TRAITS: Record<SpeciesTrait, Described & { isFlaw?: boolean }> = {
  naturalArmour: { name: "Natural Armour", text: "Counts as lightly armoured, whatever is worn." },
  naturalWeaponry: { name: "Natural Weaponry", text: "Does Strength + 2 when disarmed." },
  nightVision: { name: "Night Vision", text: "Takes no penalty at dusk or by night." },
  poisonResistance: { name: "Poison Resistance", text: "4 more Constitution against poison." },
  venom: { name: "Venom", text: "Each hit poisons, with a potency of the attacker's Constitution." },
  fastHealer: { name: "Fast Healer", text: "Heals five times as fast between duels." },
  dayBlindness: { name: "Day Blindness", text: "−1 to attack by day.", isFlaw: true },
  rage: {
    name: "Rage",
    text: "A wound may bring on a frenzy, which ignores 1 Impairment but cannot dodge, give ground or yield.",
    isFlaw: true,
  },
  vulnerability: { name: "Vulnerability", text: "Takes 2 more damage from bolts and storms of magic.", isFlaw: true },
};

export interface Species {
  shifts: Counts<keyof Physique>;
  traits: readonly SpeciesTrait[];
  size: number;
}

/** Each sums to 0 by the book's prices. */
export const SPECIES: Record<RaceId, Species> = {
  human: { shifts: {}, traits: [], size: 0 },
  dwarf: { shifts: { toughness: 1, move: -2, speed: -1 }, traits: ["poisonResistance"], size: -1 },
  halfling: { shifts: { strength: -1, speed: 1, will: 1, move: -1 }, traits: [], size: -1 },
  elf: { shifts: { toughness: -1, will: -1 }, traits: ["nightVision"], size: 0 },
  elemental: { shifts: { speed: -1, move: -1 }, traits: ["naturalArmour"], size: 1 },
  orc: { shifts: { strength: 1, move: 1 }, traits: ["rage"], size: 0 },
  troll: {
    shifts: { strength: 1, speed: -1, move: -2 },
    traits: ["fastHealer", "naturalWeaponry", "vulnerability"],
    size: 1,
  },
  giant: { shifts: { strength: 1, toughness: 1, speed: -1, will: -1 }, traits: [], size: 2 },
  drow: { shifts: { move: -2 }, traits: ["nightVision", "venom", "dayBlindness"], size: 0 },
  goblin: { shifts: { strength: -1, will: -1, speed: 1, move: -1 }, traits: ["nightVision"], size: -1 },
  gnome: { shifts: { strength: -1, will: 2, move: -1 }, traits: [], size: -2 },
  demon: { shifts: {}, traits: ["naturalWeaponry", "vulnerability"], size: 0 },
};

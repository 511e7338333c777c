import type { Duellist } from "../../vocabulary/duels.ts";
import { physique } from "./archetypes.ts";

const BEAST = {
  kin: "beast",
  unnamed: true,
  prefers: "none",
  wears: "none",
  shield: "none",
  abilities: [],
  traits: [],
  size: 0,
  fortune: 0,
} as const;

const HOOVES = { name: "Hooves", damage: 2 };

const TABLE = {
  warHorse: {
    ...BEAST,
    ...physique(12, 10, 8, 6, 12, 6, 6),
    name: "War Horse",
    icon: "horse-head",
    text: "Barded, trained to trample, and short of a rider.",
    skill: 2,
    weapon: HOOVES,
    prefers: "light",
    wears: "light",
    abilities: ["charge", "mightyCharge"],
    size: 2,
  },
  fineHorse: {
    ...BEAST,
    ...physique(10, 8, 7, 4, 14, 5, 5),
    name: "Fine Horse",
    icon: "horse-head",
    text: "All nerves and pedigree.",
    skill: 0,
    weapon: HOOVES,
    size: 2,
  },
  pony: {
    ...BEAST,
    ...physique(9, 9, 9, 7, 10, 6, 6),
    name: "Barbarian Pony",
    icon: "donkey",
    text: "Shaggy, tireless and spiteful.",
    skill: 1,
    weapon: HOOVES,
    size: 1,
  },
  hound: {
    ...BEAST,
    ...physique(6, 5, 7, 5, 10, 6, 6),
    name: "Hound",
    icon: "hound",
    text: "It has your scent.",
    skill: 1,
    weapon: { name: "Fangs", damage: 2 },
    abilities: ["charge"],
    size: -1,
  },
  zombie: {
    ...BEAST,
    ...physique(11, 11, 12, 10, 3, 3, 3),
    name: "Zombie",
    icon: "shambling-zombie",
    text: "Easy to hit, and slow to notice.",
    skill: 3,
    weapon: { name: "Cold hands", damage: 1 },
    traits: ["nightVision", "poisonResistance"],
  },
  tiger: {
    ...BEAST,
    ...physique(12, 10, 11, 6, 12, 7, 7),
    name: "Tiger",
    icon: "tiger-head",
    text: "The last thing that most hunters learn about.",
    skill: 2,
    weapon: { name: "Claws", damage: 2 },
    abilities: ["charge", "mightyCharge"],
    traits: ["nightVision"],
    size: 2,
  },
  viper: {
    ...BEAST,
    ...physique(2, 3, 4, 4, 4, 7, 7),
    name: "Viper",
    icon: "cobra",
    text: "The bite is nothing. It is what comes after.",
    skill: 1,
    weapon: { name: "Fangs", damage: 1 },
    poison: { potency: 14, doses: 2 },
    traits: ["nightVision"],
    size: -2,
  },
} satisfies Record<string, Duellist & { text: string }>;

export type DuelBeastId = keyof typeof TABLE;
export const DUEL_BEASTS: Record<DuelBeastId, Duellist & { text: string }> = TABLE;

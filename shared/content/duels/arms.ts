import type { Pattern, Weapon } from "../../vocabulary/duels.ts";

export const WEAPONS = {
  dagger: { name: "Dagger", damage: 2 },
  rapier: { name: "Rapier", damage: 3 },
  shortSword: { name: "Short sword", damage: 3 },
  staff: { name: "Quarterstaff", damage: 3 },
  longsword: { name: "Longsword", damage: 4 },
  spear: { name: "Spear", damage: 4 },
  greatAxe: { name: "Great-axe", damage: 5 },
  throwingKnife: { name: "Throwing knife", damage: 1 },
  javelin: { name: "Javelin", damage: 2 },
  heavyBow: { name: "Heavy bow", damage: 3 },
  crossbow: { name: "Crossbow", damage: 4 },
} satisfies Record<string, Weapon>;

const TABLE = {
  emberDart: { name: "Ember Dart", size: 1, effect: "bolt", force: 3, text: "A coal flung at any range." },
  sunLance: { name: "Sun Lance", size: 2, effect: "bolt", force: 4, text: "A shaft of noon, at any range." },
  thunderclap: {
    name: "Thunderclap",
    size: 2,
    effect: "blast",
    force: 5,
    once: true,
    text: "Knocks the foe down and away. Once a duel.",
  },
  firestorm: {
    name: "Firestorm",
    size: 3,
    effect: "storm",
    force: 6,
    once: true,
    text: "Fills the ring, so Dodge is no help and only armour is. Once a duel.",
  },
  adderMist: {
    name: "Adder Mist",
    size: 1,
    effect: "mist",
    force: 4,
    once: true,
    text: "Two doses of poison that no Dodge avoids. Once a duel.",
  },
  stoneGaze: {
    name: "Stone Gaze",
    size: 2,
    effect: "gaze",
    force: 2,
    text: "Turns flesh to stone, against Will. Stone is counted apart from wounds.",
  },
  ward: {
    name: "Ward",
    size: 2,
    effect: "ward",
    force: 0,
    text: "Your Magery serves as your Dodge. It is held from the start, and a major wound breaks it.",
  },
  hallowedEdge: {
    name: "Hallowed Edge",
    size: 1,
    effect: "edge",
    force: 1,
    text: "Your weapon does 1 more damage. It is held from the start, and a major wound breaks it.",
  },
  mending: {
    name: "Mending",
    size: 2,
    effect: "mend",
    force: 11,
    once: true,
    text: "Closes a major wound, or failing one the minor. Once a duel.",
  },
} satisfies Record<string, Omit<Pattern, "id">>;

export type PatternId = keyof typeof TABLE;
export const PATTERNS: Record<PatternId, Omit<Pattern, "id">> = TABLE;

export const prepared = (...ids: PatternId[]): Pattern[] => ids.map((id) => ({ id, ...PATTERNS[id] }));

import type { Described, Effect } from "../vocabulary/effects.ts";
import type { Reward } from "./encounters.ts";
import type { Area, Potency, Uses } from "./fabula/workings.ts";

/** An Artificer's project. A permanent one has effects, and a consumable one a gift. */
export interface Invention extends Described {
  potency: Potency;
  area: Area;
  uses: Uses;
  flawed?: boolean;
  effects?: readonly Effect[];
  gift?: Reward;
}

const lasting = { potency: "minor", area: "individual", uses: "permanent" } as const;

const TABLE = {
  blastingJar: {
    name: "Blasting Jar",
    text: "One bang, and 12 stone.",
    potency: "minor",
    area: "small",
    uses: "consumable",
    gift: { goods: { stone: 12 } },
  },
  spyKite: {
    name: "Spy Kite",
    text: "Flies once, with a small and unwilling passenger, who maps the land for 8 hexes round.",
    potency: "minor",
    area: "individual",
    uses: "consumable",
    gift: { reveals: 8 },
  },
  skyFlowers: {
    name: "Sky Flowers",
    text: "A night of coloured fire in your honour restores 2 Power.",
    potency: "medium",
    area: "individual",
    uses: "consumable",
    gift: { power: 2 },
  },
  waterScrew: {
    ...lasting,
    name: "Water Screw",
    text: "2 food every turn.",
    effects: [{ kind: "income", resource: "food", add: 2 }],
  },
  sawWheel: {
    ...lasting,
    name: "Saw Wheel",
    text: "2 wood every turn.",
    effects: [{ kind: "income", resource: "wood", add: 2 }],
  },
  treadCrane: {
    ...lasting,
    name: "Tread Crane",
    text: "A free star on every building roll.",
    effects: [{ kind: "stars", roll: "build", add: 1 }],
  },
  roaringBellows: {
    ...lasting,
    flawed: true,
    name: "Roaring Bellows",
    text: "A free star in every mine and quarry. The din costs deer hunters a die.",
    effects: [
      { kind: "stars", roll: "mine", add: 1 },
      { kind: "dice", roll: "huntDeer", add: -1 },
    ],
  },
  starGlass: {
    ...lasting,
    name: "Star Glass",
    text: "A free star on research.",
    effects: [{ kind: "stars", roll: "research", add: 1 }],
  },
} satisfies Record<string, Invention>;

export type InventionId = keyof typeof TABLE;
export const INVENTIONS: Record<InventionId, Invention> = TABLE;

/** Turns before a consumable can be made again. A skilled Artificer makes them for nothing, in a day. */
export const INVENTION_REST_TURNS = 5;

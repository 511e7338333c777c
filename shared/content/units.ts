import { type Counts, keysOf } from "../kernel/counts.ts";
import type { Described } from "../vocabulary/effects.ts";
import type { TraitId } from "./traits.ts";

export interface Unit extends Described {
  plural: string;
  life: number;
  /** How much population it is, and how much it eats. */
  people: number;
  soldier?: boolean;
  /** Rolls the best of these in close combat. */
  melee?: readonly TraitId[];
  meleeBonus?: number;
  shoots?: boolean;
  throws?: boolean;
  charges?: boolean;
  /** Stars lost from each attack. */
  penalty?: number;
}

const worker = { life: 1, people: 1 } as const;
const soldier = { people: 1, soldier: true } as const;

/** Cheapest first: wounds, hunger, cold and drowning take them in this order. */
const TABLE = {
  slave: {
    ...worker,
    name: "Slave",
    plural: "Slaves",
    melee: ["strength"],
    penalty: 1,
    text: "Builds, farms and mines, and fights without heart.",
  },
  tribesman: {
    ...worker,
    name: "Tribesman",
    plural: "Tribesmen",
    melee: ["strength"],
    throws: true,
    text: "Gathers, hunts and builds. Throws one spear as a battle opens.",
  },
  lumberjack: {
    ...worker,
    name: "Lumberjack",
    plural: "Lumberjacks",
    melee: ["strength"],
    text: "Fells 2 wood a star in a forest.",
  },
  farmer: {
    ...worker,
    name: "Farmer",
    plural: "Farmers",
    melee: ["meleeSkill"],
    text: "Tends a farm, and tames, milks, breeds and slaughters animals.",
  },
  miner: { ...worker, name: "Miner", plural: "Miners", melee: ["strength"], text: "Works a mine or a quarry." },
  fisherman: {
    ...worker,
    name: "Fisherman",
    plural: "Fishermen",
    melee: ["meleeSkill"],
    text: "Builds boats and fishes from them.",
  },
  archer: {
    ...soldier,
    name: "Archer",
    plural: "Archers",
    life: 1,
    shoots: true,
    text: "Shoots every round, over walls too. Still gathers and hunts.",
  },
  warrior: {
    ...soldier,
    name: "Warrior",
    plural: "Warriors",
    life: 2,
    melee: ["strength", "meleeSkill"],
    text: "Twice as hard to kill as a tribesman. Still gathers and hunts.",
  },
  horseArcher: {
    ...soldier,
    name: "Horse Archer",
    plural: "Horse Archers",
    life: 2,
    shoots: true,
    text: "A mounted bow that shoots every round.",
  },
  lightCavalry: {
    ...soldier,
    name: "Light Cavalry",
    plural: "Light Cavalry",
    life: 3,
    melee: ["meleeSkill"],
    charges: true,
    text: "Charges for one more die in the first round.",
  },
  champion: {
    ...soldier,
    name: "Champion",
    plural: "Champions",
    life: 4,
    melee: ["meleeSkill"],
    meleeBonus: 1,
    text: "The pride of the Colosseum, with one more die on every blow.",
  },
  chariot: {
    ...soldier,
    name: "Chariot",
    plural: "Chariots",
    life: 3,
    people: 2,
    melee: ["meleeSkill"],
    shoots: true,
    charges: true,
    text: "Shoots and strikes every round, and charges in the first. Counts as 2 people.",
  },
} as const satisfies Record<string, Unit>;

export type UnitId = keyof typeof TABLE;
export type Units = Counts<UnitId>;
export const UNITS: Record<UnitId, Unit> = TABLE;
export const UNIT_IDS = keysOf(UNITS);

import type { Described, RollId } from "../vocabulary/effects.ts";
import type { Goods } from "../vocabulary/goods.ts";
import { UNIT_IDS, type UnitId } from "./units.ts";

export interface Task extends Described {
  /** A hunt with none is fought as a battle. */
  roll: RollId | null;
  workers: readonly UnitId[];
}

const FORAGERS = ["tribesman", "archer", "warrior"] as const;
const FARMHANDS = ["farmer", "slave"] as const;

const TABLE = {
  gatherFood: { name: "Gather food", roll: "gatherFood", workers: FORAGERS, text: "1 food a star for each gatherer." },
  huntDeer: { name: "Hunt deer", roll: "huntDeer", workers: FORAGERS, text: "With 2 stars, every hunter brings food." },
  gatherResources: {
    name: "Gather wood and stone",
    roll: "gatherResources",
    workers: FORAGERS,
    text: "Wood and stone by turns, 1 a star for each gatherer.",
  },
  gatherWood: {
    name: "Gather wood",
    roll: "gatherResources",
    workers: FORAGERS,
    text: "In a forest, 1 wood a star for each gatherer.",
  },
  gatherStone: {
    name: "Gather stone",
    roll: "gatherResources",
    workers: FORAGERS,
    text: "In a desert, 1 stone a star for each gatherer.",
  },
  huntBoar: {
    name: "Hunt boar",
    roll: null,
    workers: FORAGERS,
    text: "A battle with a herd of unknown size, once a turn. Each boar is 3 food, and hunters may die.",
  },
  huntMammoth: {
    name: "Hunt the mammoth",
    roll: null,
    workers: FORAGERS,
    text: "A battle with one great beast, for 10 food. Hunters may die.",
  },
  build: { name: "Build", roll: "build", workers: UNIT_IDS, text: "Each builder adds to the work for each star." },
  cutWood: { name: "Fell trees", roll: "lumber", workers: ["lumberjack"], text: "2 wood a star for each lumberjack." },
  tendFarm: {
    name: "Tend the fields",
    roll: "tend",
    workers: FARMHANDS,
    text: "One farmer a farm. 1 star brings a harvest, and 3 a double one.",
  },
  tame: {
    name: "Tame",
    roll: "livestock",
    workers: ["farmer", ...FORAGERS, "slave"],
    text: "With 1 star the herd follows you when the turn closes.",
  },
  milk: { name: "Milk cattle", roll: "livestock", workers: FARMHANDS, text: "Once a turn, with 1 star or more." },
  breed: {
    name: "Breed",
    roll: "livestock",
    workers: FARMHANDS,
    text: "Once a turn: 1 star brings one young, and 3 bring two.",
  },
  slaughter: {
    name: "Slaughter cattle",
    roll: "slaughter",
    workers: FARMHANDS,
    text: "One cow a star, for 3 food each, never below the number you keep.",
  },
  mine: { name: "Mine", roll: "mine", workers: ["miner", "slave"], text: "1 a star for each miner." },
  buildBoat: {
    name: "Build a boat",
    roll: "boat",
    workers: ["fisherman"],
    text: "Takes 5 wood. With no star, it sinks.",
  },
  fish: { name: "Fish", roll: "fish", workers: ["fisherman"], text: "1 food a star for each fisherman in a boat." },
} as const satisfies Record<string, Task>;

export type TaskId = keyof typeof TABLE;
export const TASKS: Record<TaskId, Task> = TABLE;

export const DEER_STARS = 2;
export const WOOD_PER_LUMBER_STAR = 2;
export const FOOD_PER_COW = 3;
/** The stars for a double harvest, a richer milking or twins. */
export const BUMPER_STARS = 3;
export const BOAT_COST = { wood: 5 } as const satisfies Goods;
export const BOAT_CREW = { plain: 2, ships: 4 } as const;
export const HERD_SIZE = 2;
export const BOAR_HERD_DICE = 10;

import type { Described, Effect } from "../vocabulary/effects.ts";
import type { Goods, Resource } from "../vocabulary/goods.ts";

export interface Building extends Described {
  age: number;
  /** A slot in a settlement, around it, its one great work, or out in the land. */
  place: "slot" | "walls" | "monument" | "field";
  /** Any one of these pays for it. Walls cost it once for each hex, and a wonder's price is in the rule set. */
  costs: readonly Goods[];
  /** Percent built by each worker for each star. */
  rate: number;
  ground?: "plains" | "waterside" | "water";
  upgrade?: { from: string; cost: Goods };
  /** What miners dig out of it. */
  ore?: "tin" | "copper" | Resource;
  wall?: { kind: WallKind; life: number };
  effects?: readonly Effect[];
}

export type WallKind = "wood" | "stone";

const inSlot = { place: "slot", rate: 10 } as const;

const TABLE = {
  village: {
    name: "Village",
    age: 0,
    place: "field",
    rate: 5,
    costs: [{ wood: 10, stone: 5 }],
    text: "A home for good, and the way to the Bronze Age. It stands 3 or more hexes from any other.",
  },
  house: {
    ...inSlot,
    name: "House",
    age: 1,
    costs: [{ wood: 10 }, { stone: 10 }],
    effects: [{ kind: "quantity", of: "life", add: 1 }],
    text: "Room for one more person.",
  },
  farm: {
    ...inSlot,
    name: "Farm",
    age: 1,
    costs: [{ wood: 5 }],
    ground: "plains",
    text: "1 food a turn, or 2 beside a river, and work for a farmer.",
  },
  blacksmith: {
    ...inSlot,
    name: "Blacksmith",
    age: 1,
    costs: [{ wood: 10, metal: 3 }],
    text: "Arms warriors, archers and chariots.",
  },
  docks: {
    ...inSlot,
    name: "Docks",
    age: 1,
    costs: [{ wood: 10 }],
    ground: "waterside",
    text: "Lets you hire fishermen, and moors two boats.",
  },
  tinMine: {
    ...inSlot,
    name: "Tin Mine",
    age: 1,
    costs: [{ wood: 5, stone: 5 }],
    ore: "tin",
    text: "Work for 3 miners. Tin and copper dug in one turn make metal, one for one.",
  },
  copperMine: {
    ...inSlot,
    name: "Copper Mine",
    age: 1,
    costs: [{ wood: 5, stone: 5 }],
    ore: "copper",
    text: "Work for 3 miners. Copper and tin dug in one turn make metal, one for one.",
  },
  quarry: {
    ...inSlot,
    name: "Stone Quarry",
    age: 1,
    costs: [{ wood: 5 }],
    ore: "stone",
    text: "Work for 3 miners, who cut stone.",
  },
  temple: {
    ...inSlot,
    name: "Temple",
    age: 2,
    costs: [{ stone: 10, gold: 5 }],
    text: "Your first, second, fourth and eighth temples each add 1 Power.",
  },
  ironMine: {
    ...inSlot,
    name: "Iron Mine",
    age: 2,
    costs: [{ wood: 7, stone: 5 }],
    upgrade: { from: "tinMine", cost: { stone: 2 } },
    ore: "metal",
    text: "Work for 3 miners, who dig metal with no need of a second mine.",
  },
  goldMine: {
    ...inSlot,
    name: "Gold Mine",
    age: 2,
    costs: [{ wood: 7, metal: 5 }],
    upgrade: { from: "copperMine", cost: { metal: 2 } },
    ore: "gold",
    text: "Work for 3 miners, who dig gold.",
  },
  market: {
    ...inSlot,
    name: "Market",
    age: 2,
    costs: [{ wood: 10, metal: 2, gold: 2 }],
    text: "One trade with the godless tribes each turn. Lets parties travel as caravans.",
  },
  woodenWalls: {
    name: "Wooden Walls",
    age: 2,
    place: "walls",
    rate: 10,
    costs: [{ wood: 10 }],
    wall: { kind: "wood", life: 10 },
    text: "Stop raiders' spears and blades until they have taken 10 damage. Priced by the hex.",
  },
  stoneWalls: {
    name: "Stone Walls",
    age: 2,
    place: "walls",
    rate: 10,
    costs: [{ stone: 10 }],
    wall: { kind: "stone", life: 20 },
    text: "Stop raiders' spears and blades until they have taken 20 damage. Priced by the hex.",
  },
  road: {
    name: "Road",
    age: 2,
    place: "field",
    rate: 10,
    costs: [{ stone: 10 }],
    text: "A party that starts on a road, or in a settlement, and keeps to roads goes one hex further.",
  },
  bridge: {
    name: "Bridge",
    age: 2,
    place: "field",
    rate: 10,
    costs: [{ wood: 30 }, { wood: 15, stone: 10 }],
    ground: "water",
    text: "A dry way over one hex of water. It counts as road.",
  },
  wonder: {
    name: "Wonder",
    age: 2,
    place: "monument",
    rate: 2,
    costs: [{}],
    text: "A work for the ages. You choose which wonder it is when it is finished.",
  },
} as const satisfies Record<string, Building>;

export type BuildingId = keyof typeof TABLE;
export const BUILDINGS: Record<BuildingId, Building> = TABLE;

export const WALL_BUILDING = { wood: "woodenWalls", stone: "stoneWalls" } as const satisfies Record<
  WallKind,
  BuildingId
>;

export const SLOTS_PER_HEX = 2;
export const MINERS_PER_MINE = 3;
export const BOATS_PER_DOCKS = 2;
export const VILLAGE_SPACING = 3;
export const EXPANSION_COST_PER_HEX: Goods = { wood: 10, stone: 5 };
export const TEMPLES_THAT_ADD_POWER = [1, 2, 4, 8];

/** What one market trade costs in each resource that the godless will take. */
export const MARKET_PRICES = { wood: 7, stone: 5, metal: 4, gold: 3 } as const satisfies Goods;

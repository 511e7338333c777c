import type { Goods } from "../vocabulary/goods.ts";
import type { BuildingId } from "./buildings.ts";
import type { TechnologyId } from "./technologies.ts";
import type { UnitId, Units } from "./units.ts";
import type { WonderId } from "./wonders.ts";

/** One way to get a unit. */
export interface Recipe {
  unit: UnitId;
  cost: Goods;
  /** The people it is made from; the first of them names the recipe in a command. */
  from?: Units;
  age: number;
  building?: BuildingId;
  technology?: TechnologyId;
  wonder?: WonderId;
}

/** Free workers, who may change trades where the rule set allows it. */
export const TRADES = ["tribesman", "lumberjack", "farmer", "miner", "fisherman"] as const satisfies UnitId[];

const ON_FOOT = ["slave", ...TRADES, "archer", "warrior"] as const satisfies UnitId[];

const fromAnyone = (recipe: Recipe): Recipe[] =>
  ON_FOOT.filter((unit) => unit !== recipe.unit).map((unit) => ({ ...recipe, from: { [unit]: 1 } }));

const forged = { age: 1, building: "blacksmith" } as const;
const mounted = { age: 1, cost: { horses: 1 }, technology: "saddles" } as const;

/** Where two recipes fit, the earlier is used. */
export const RECIPES: readonly Recipe[] = [
  { unit: "tribesman", age: 0, cost: { food: 5 } },
  { unit: "lumberjack", age: 1, cost: { food: 5 } },
  { unit: "farmer", age: 1, cost: { food: 5 } },
  { unit: "miner", age: 1, cost: { food: 5 } },
  { unit: "fisherman", age: 1, cost: { food: 5 }, building: "docks" },
  { unit: "slave", age: 1, cost: { food: 3 }, technology: "slavery" },
  { ...forged, unit: "warrior", cost: { food: 5, metal: 2 } },
  ...fromAnyone({ ...forged, unit: "warrior", cost: {}, technology: "conscription" }),
  ...fromAnyone({ ...forged, unit: "warrior", cost: { metal: 2 } }),
  { ...forged, unit: "archer", cost: { food: 5, wood: 1, metal: 1 } },
  ...fromAnyone({ ...forged, unit: "archer", cost: { wood: 1, metal: 1 } }),
  { ...forged, unit: "chariot", cost: { wood: 3, horses: 1 }, from: { warrior: 1, archer: 1 } },
  { ...mounted, unit: "lightCavalry", from: { warrior: 1 } },
  { ...mounted, unit: "horseArcher", from: { archer: 1 } },
  { unit: "champion", age: 2, cost: {}, wonder: "colosseum", from: { warrior: 2 } },
  { unit: "champion", age: 2, cost: {}, wonder: "colosseum", from: { slave: 4 } },
];

import type { Resource } from "./goods.ts";

export type Stat = "might" | "agility" | "wisdom";

export type RollId =
  | "move"
  | "ford"
  | "retreat"
  | "initiative"
  | "medicine"
  | "gatherFood"
  | "gatherResources"
  | "huntDeer"
  | "build"
  | "lumber"
  | "tend"
  | "livestock"
  | "slaughter"
  | "mine"
  | "boat"
  | "fish"
  | "market"
  | "research";

/** A rule that is switched on whole, where the other effects add to a number. */
export type Ability = "medicine" | "festivities" | "ships" | "aqueducts" | "architecture";

/** A running total that effects add to. */
export type Quantity = "power" | "life" | "armour" | "foodSaved" | "metalBonus" | "goldTradeDice";

export type Effect =
  | { kind: "dice" | "stars"; roll: RollId; add: number }
  | { kind: "income"; resource: Resource; add: number }
  | { kind: "quantity"; of: Quantity; add: number }
  | { kind: "ability"; ability: Ability };

/** Anything that the codex lists. */
export interface Described {
  name: string;
  text: string;
}

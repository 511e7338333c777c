import type { GoalId } from "../../content/goals.ts";
import type { Command } from "../../rules/commands.ts";
import type { Goods } from "../../vocabulary/goods.ts";

/** What a purchase is for, where that is not a goal. */
export type Benefit =
  | "hands"
  | "timber"
  | "masonry"
  | "harvest"
  | "fishing"
  | "fields"
  | "herd"
  | "hunger"
  | "idle"
  | "commerce"
  | "defence"
  | "shelter"
  | "war"
  | "glory";

export type Purpose = GoalId | Benefit;

export type Purchase = Extract<Command, { type: "build" | "expand" | "recruit" | "raiseLife" }>;

/** One thing that a people means to spend on. */
export interface Wish {
  purpose: Purpose;
  cost: Goods;
  /** Null where the goods are only to be held: for a goal that counts stores, or for settlers to take. */
  purchase: Purchase | null;
  /** To be saved for, but not bought yet. */
  isEarly?: true;
}

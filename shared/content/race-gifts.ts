import type { Described, Effect, RollId } from "../vocabulary/effects.ts";
import type { Resource } from "../vocabulary/goods.ts";
import type { RaceId } from "./races.ts";

/** What a race has beside its stats, where the rule set gives gifts. */
export interface RaceGift extends Described {
  effects: readonly Extract<Effect, { kind: "dice" | "stars" | "income" }>[];
}

type Boon = RaceGift["effects"][number];

const gift = (name: string, text: string, ...effects: Boon[]): RaceGift => ({ name, text, effects });
const dice = (roll: RollId, add: number): Boon => ({ kind: "dice", roll, add });
const star = (roll: RollId): Boon => ({ kind: "stars", roll, add: 1 });
const daily = (resource: Resource): Boon => ({ kind: "income", resource, add: 1 });

/** Those whose stats serve them worst have the greatest gifts. */
export const RACE_GIFTS: Record<RaceId, RaceGift> = {
  human: gift("Curiosity", "One more die on research.", dice("research", 1)),
  dwarf: gift("Deep Delving", "1 metal at the start of each turn.", daily("metal")),
  halfling: gift(
    "Green Thumbs",
    "A free star to tend farms, and 1 food at the start of each turn.",
    star("tend"),
    daily("food"),
  ),
  elf: gift(
    "Kin to the Wood",
    "A free star to tame, milk and breed, but one die fewer to fell trees.",
    star("livestock"),
    dice("lumber", -1),
  ),
  elemental: gift("Living Rock", "1 stone at the start of each turn.", daily("stone")),
  orc: gift("Blood Scent", "Two more dice to hunt deer.", dice("huntDeer", 2)),
  troll: gift(
    "Iron Stomach",
    "Two more dice to gather food, and 1 food at the start of each turn.",
    dice("gatherFood", 2),
    daily("food"),
  ),
  giant: gift(
    "Long Reach",
    "One more die to gather food, and a free star to build.",
    dice("gatherFood", 1),
    star("build"),
  ),
  drow: gift("Dusk Paths", "One more die on every march.", dice("move", 1)),
  goblin: gift("Mudlarks", "A free star to ford.", star("ford")),
  gnome: gift("Tinkering", "A free star to build a boat, so that none sinks.", star("boat")),
  demon: gift("Old Bargains", "Two more dice at the market.", dice("market", 2)),
};

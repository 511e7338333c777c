import type { Counts } from "../kernel/counts.ts";
import type { Resource } from "../vocabulary/goods.ts";

/** Things done in the present age. */
export type Deed = "mammoths" | "raids" | "encounters" | "hardEncounters" | "herds" | "roads" | "barters";

export type Measure =
  | Resource
  | Deed
  | "tribesmen"
  | "population"
  | "trades"
  | "soldiers"
  | "buildings"
  | "villages"
  | "towns"
  | "cities"
  | "wonders"
  | "fieldsBegun"
  | "bestField"
  | "technologies";

export interface Goal {
  name: string;
  age: number;
  /** A rule set may pay otherwise: see `goalXp`. */
  xp: number;
  needs: Counts<Measure>;
  text: string;
}

const STORED = "Counted when the turn closes, after upkeep, in all your stores together.";
const RAID = "Bring a party beside a rival, declare a raid and win it.";

const goal = (age: number, xp: number, name: string, needs: Goal["needs"], text: string): Goal => ({
  name,
  age,
  xp,
  needs,
  text,
});

export const GOALS = {
  village: goal(
    0,
    7,
    "Build a village",
    { villages: 1 },
    "Gather its wood and stone, begin it, and set builders to it.",
  ),
  fiveTribesmen: goal(0, 3, "Reach 5 tribesmen", { tribesmen: 5 }, "Recruit them with food in the Growth phase."),
  sevenTribesmen: goal(0, 3, "Reach 7 tribesmen", { tribesmen: 7 }, "Raise your life to make room for them."),
  storedFood: goal(0, 3, "Store 30 food", { food: 30 }, STORED),
  firstEncounter: goal(
    0,
    2,
    "Complete an encounter",
    { encounters: 1 },
    "Explore a find, clear a lair, or win a conflict.",
  ),
  stoneRaid: goal(0, 2, "Raid a rival", { raids: 1 }, RAID),
  mammoth: goal(0, 1, "Kill a mammoth", { mammoths: 1 }, "Stand on or beside one and send hunters after it."),

  threeBuildings: goal(1, 3, "Have 3 buildings", { buildings: 3 }, "A hex holds two, so expand your village."),
  sixBuildings: goal(
    1,
    6,
    "Have 6 buildings",
    { buildings: 6 },
    "That takes three hexes. Walls and roads do not count.",
  ),
  tenPeople: goal(1, 3, "Reach 10 people", { population: 10 }, "Houses and raised life make room for them."),
  fiveTrades: goal(
    1,
    3,
    "Have 5 kinds of people",
    { trades: 5 },
    "Any five kinds of worker or soldier, tribesmen too.",
  ),
  storedTimber: goal(1, 3, "Store 20 wood and 20 stone", { wood: 20, stone: 20 }, STORED),
  storedMetal: goal(1, 3, "Store 15 metal", { metal: 15 }, STORED),
  hardEncounter: goal(
    1,
    2,
    "Win a level 2 encounter",
    { hardEncounters: 1 },
    "A lair, a conflict, a dungeon or a Villain. Level 3 counts too.",
  ),
  bronzeRaid: goal(1, 2, "Raid a rival", { raids: 1 }, RAID),
  firstAnimal: goal(1, 1, "Tame an animal", { herds: 1 }, "Stand on or beside a wild herd and set someone to tame it."),

  wonder: goal(2, 5, "Build a wonder", { wonders: 1 }, "Begin one in a settlement and give it many builders."),
  town: goal(2, 1, "Make a town", { towns: 1 }, "One settlement with 4 buildings and walls."),
  city: goal(2, 4, "Make a city", { cities: 1 }, "One settlement with 8 buildings and stone walls."),
  twoVillages: goal(
    2,
    2,
    "Have two villages",
    { villages: 2 },
    "Send settlers with wood and stone 3 or more hexes away.",
  ),
  fiveSoldiers: goal(2, 2, "Have 5 soldiers", { soldiers: 5 }, "Warriors, archers and anything made from them."),
  storedGold: goal(2, 2, "Store 20 gold", { gold: 20 }, STORED),
  greatStores: goal(2, 4, "Store 50 wood, 50 stone, 25 metal", { wood: 50, stone: 50, metal: 25 }, STORED),
  everyField: goal(2, 2, "A technology in each field", { fieldsBegun: 4 }, "Change your field as each one pays off."),
  wholeField: goal(2, 3, "Master one field", { bestField: 4 }, "Learn all four of its technologies."),
  allTechnologies: goal(2, 6, "Learn every technology", { technologies: 16 }, "All four fields, to the end."),

  greatPeople: goal(2, 1, "Reach 15 people", { population: 15 }, "Houses and raised life make room for them."),
  highway: goal(2, 2, "Lay 4 roads", { roads: 4 }, "Build them on any open land in reach. A bridge counts as one."),
  merchant: goal(2, 1, "Trade 5 times at market", { barters: 5 }, "Each market makes one trade a turn."),
  learning: goal(2, 3, "Learn 9 technologies", { technologies: 9 }, "Gold buys more dice for research."),
  warlord: goal(2, 4, "Raid a rival", { raids: 1 }, RAID),
  legend: goal(
    2,
    4,
    "Win 3 level 2 encounters",
    { hardEncounters: 3 },
    "Lairs, conflicts, dungeons or Villains, in this age. Level 3 counts too.",
  ),
} satisfies Record<string, Goal>;

export type GoalId = keyof typeof GOALS;

import type { Described, Effect, RollId } from "../vocabulary/effects.ts";
import type { Discipline, Status } from "../vocabulary/fabula/basics.ts";
import type { Goods } from "../vocabulary/goods.ts";
import type { Area, Potency } from "./fabula/workings.ts";
import type { TerrainId } from "./terrains.ts";

/** What a rite does. All but a blessing are aimed at a hex. */
export type Working =
  | { kind: "bless"; effects: readonly Effect[]; turns: number }
  | { kind: "reveal"; radius: number }
  | { kind: "veil" | "ward"; turns: number }
  | { kind: "reshape"; into: TerrainId }
  | { kind: "callHerd" };

/** A hero works it as a ritual, for MP and a check. A god works it as a miracle, for Power. */
export interface Rite extends Described {
  discipline: Discipline;
  potency: Potency;
  area: Area;
  /** Its price as a miracle. */
  power: number;
  working: Working;
  /** What a failed ritual does to the caster, and to the store where they stand. */
  backlash: { text: string; status: Status; loses: Goods };
}

const blessing = (turns: number, add: number, ...rolls: RollId[]): Working => ({
  kind: "bless",
  turns,
  effects: rolls.map((roll) => ({ kind: "stars", roll, add })),
});

const TABLE = {
  farSight: {
    name: "Far Sight",
    text: "Shows all that lies within 4 hexes of a distant place.",
    discipline: "ritualism",
    potency: "minor",
    area: "small",
    power: 1,
    working: { kind: "reveal", radius: 4 },
    backlash: { text: "Something out there looks back.", status: "shaken", loses: {} },
  },
  blessHarvest: {
    name: "Bless the Harvest",
    text: "For two turns, a free star to gather food, hunt deer, fish and tend the fields.",
    discipline: "chimerism",
    potency: "minor",
    area: "small",
    power: 2,
    working: blessing(2, 1, "gatherFood", "huntDeer", "fish", "tend"),
    backlash: { text: "The blessing falls on the mice.", status: "poisoned", loses: { food: 4 } },
  },
  partWaters: {
    name: "Part the Waters",
    text: "Every ford this turn is safe.",
    discipline: "elementalism",
    potency: "minor",
    area: "small",
    power: 1,
    working: blessing(1, 2, "ford"),
    backlash: { text: "The river stands up, and falls on the woodpile.", status: "slow", loses: { wood: 3 } },
  },
  shortenRoad: {
    name: "Shorten the Road",
    text: "Two free stars on every march this turn.",
    discipline: "entropism",
    potency: "minor",
    area: "small",
    power: 1,
    working: blessing(1, 2, "move"),
    backlash: { text: "A week goes by inside the food baskets.", status: "slow", loses: { food: 3 } },
  },
  singingStones: {
    name: "Singing Stones",
    text: "Two free stars on all building this turn.",
    discipline: "arcanism",
    potency: "minor",
    area: "small",
    power: 2,
    working: blessing(1, 2, "build"),
    backlash: { text: "The stones learn the tune, and leave with it.", status: "weak", loses: { stone: 4 } },
  },
  wakingDream: {
    name: "Waking Dream",
    text: "For two turns, two free stars on research.",
    discipline: "spiritism",
    potency: "minor",
    area: "small",
    power: 2,
    working: blessing(2, 2, "research"),
    backlash: { text: "Everybody dreams, and nobody minds the pot.", status: "dazed", loses: { food: 3 } },
  },
  veil: {
    name: "Veil",
    text: "For three turns no rival can see or raid one of your parties, unless it raids first.",
    discipline: "entropism",
    potency: "minor",
    area: "small",
    power: 1,
    working: { kind: "veil", turns: 3 },
    backlash: { text: "Only the supper vanishes.", status: "dazed", loses: { food: 3 } },
  },
  ward: {
    name: "Ward",
    text: "No raid can touch one of your settlements this turn or the next two.",
    discipline: "ritualism",
    potency: "minor",
    area: "small",
    power: 2,
    working: { kind: "ward", turns: 3 },
    backlash: { text: "The circle closes with the spirits on the inside.", status: "shaken", loses: { food: 4 } },
  },
  callHerd: {
    name: "Call the Herd",
    text: "A wild herd comes to an empty hex when the turn closes.",
    discipline: "chimerism",
    potency: "minor",
    area: "small",
    power: 1,
    working: { kind: "callHerd" },
    backlash: { text: "They come all at once, and do not stop.", status: "weak", loses: { food: 2, wood: 2 } },
  },
  greening: {
    name: "Greening",
    text: "A hex of land becomes plains when the turn closes.",
    discipline: "elementalism",
    potency: "medium",
    area: "small",
    power: 2,
    working: { kind: "reshape", into: "plains" },
    backlash: { text: "The firewood takes root.", status: "poisoned", loses: { wood: 5 } },
  },
  wildwood: {
    name: "Wildwood",
    text: "A hex of land becomes forest when the turn closes.",
    discipline: "chimerism",
    potency: "medium",
    area: "small",
    power: 2,
    working: { kind: "reshape", into: "forest" },
    backlash: { text: "It is all brambles, and they want the larder.", status: "enraged", loses: { food: 5 } },
  },
  upthrust: {
    name: "Upthrust",
    text: "A hex of land becomes mountains when the turn closes. Mines there roll one more die.",
    discipline: "elementalism",
    potency: "major",
    area: "small",
    power: 3,
    working: { kind: "reshape", into: "mountains" },
    backlash: { text: "The ground shrugs, in the wrong place.", status: "weak", loses: { stone: 5, wood: 3 } },
  },
} satisfies Record<string, Rite>;

export type RiteId = keyof typeof TABLE;
export const RITES: Record<RiteId, Rite> = TABLE;

/** Turns before the same rite can be worked again, by hero or by god. */
export const RITE_REST_TURNS = 5;
/** How far from its worker a rite can be aimed. */
export const RITE_RANGE = { reveal: 9, other: 3 } as const;

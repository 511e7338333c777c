import type { Counts } from "../kernel/counts.ts";
import type { Described } from "../vocabulary/effects.ts";
import type { Goods } from "../vocabulary/goods.ts";
import type { RaceId } from "./races.ts";
import type { TerrainId } from "./terrains.ts";
import type { Units } from "./units.ts";

export interface Beast {
  name: string;
  plural: string;
  /** Dice it rolls each round. */
  attack: number;
  life: number;
  /** What each one that is killed in a hunt yields. */
  food: number;
}

const beast = (name: string, plural: string, attack: number, life: number, food = 0): Beast => ({
  name,
  plural,
  attack,
  life,
  food,
});

export const BEASTS = {
  boar: beast("Boar", "Boar", 1, 1, 3),
  mammoth: beast("Mammoth", "Mammoths", 6, 6, 10),
  wolf: beast("Grey Wolf", "Grey Wolves", 1, 1),
  bear: beast("Cave Bear", "Cave Bears", 2, 4),
  scorpion: beast("Dune Scorpion", "Dune Scorpions", 1, 2),
  sabreCat: beast("Sabre Cat", "Sabre Cats", 2, 2),
  spider: beast("Loom Spider", "Loom Spiders", 1, 2),
  serpent: beast("Reed Serpent", "Reed Serpents", 4, 7),
  griffin: beast("Crag Griffin", "Crag Griffins", 4, 6),
  hydra: beast("Fen Hydra", "Fen Hydras", 7, 14),
  drake: beast("Ember Drake", "Ember Drakes", 8, 12),
} satisfies Record<string, Beast>;

export type BeastId = keyof typeof BEASTS;

export const BEAST_INITIATIVE_DICE = 2;

export interface Reward {
  goods?: Goods;
  /** They join even past the limit of life. */
  units?: Units;
  power?: number;
  technologies?: number;
  /** The radius of land that is revealed. */
  reveals?: number;
}

/** A lair has beasts to beat first; a find has none. */
export interface Encounter extends Described {
  level: 1 | 2 | 3;
  beasts?: Counts<BeastId>;
  /** In place of beasts: a people with no god. */
  army?: { race: RaceId; units: Units };
  /** Where it is most at home. */
  terrains: readonly TerrainId[];
  reward: Reward;
}

const TABLE = {
  honeyTree: {
    name: "Honey Tree",
    level: 1,
    terrains: ["forest", "plains"],
    reward: { goods: { food: 8 } },
    text: "An old oak hums like a struck drum. The bees have more than they can guard.",
  },
  stormfall: {
    name: "Stormfall",
    level: 1,
    terrains: ["forest", "tundra", "plains"],
    reward: { goods: { wood: 7 } },
    text: "Some other god's temper has laid a whole grove flat, and left it to dry.",
  },
  flintBed: {
    name: "Flint Bed",
    level: 1,
    terrains: ["hills", "desert", "plains"],
    reward: { goods: { stone: 6 } },
    text: "The rain has washed a bank of good stone bare.",
  },
  fallenStar: {
    name: "Fallen Star",
    level: 1,
    terrains: ["desert", "tundra", "mountains"],
    reward: { goods: { metal: 4, gold: 2 } },
    text: "A black lump lies in a ring of glass. It is heavier than it has any right to be.",
  },
  lostKin: {
    name: "Lost Kin",
    level: 1,
    terrains: ["plains", "forest", "tundra"],
    reward: { units: { tribesman: 1 }, goods: { food: 2 } },
    text: "Someone has kept a small fire alive here, waiting for a people to belong to.",
  },
  standingStones: {
    name: "Standing Stones",
    level: 1,
    terrains: ["hills", "plains", "mountains"],
    reward: { power: 2, reveals: 6 },
    text: "Nine stones lean together. Whoever sleeps among them dreams the land from above.",
  },
  wolfDen: {
    name: "Wolf Den",
    level: 1,
    beasts: { wolf: 3 },
    terrains: ["forest", "plains", "tundra"],
    reward: { goods: { food: 8, dogs: 1 } },
    text: "Yellow eyes under the roots. One cub looks more curious than hungry.",
  },
  bearCave: {
    name: "Bear Cave",
    level: 1,
    beasts: { bear: 1 },
    terrains: ["hills", "mountains", "forest"],
    reward: { goods: { food: 10, stone: 3 } },
    text: "The driest shelter for miles, and its tenant knows it.",
  },
  scorpionPit: {
    name: "Scorpion Pit",
    level: 1,
    beasts: { scorpion: 2 },
    terrains: ["desert", "plains"],
    reward: { goods: { stone: 8, food: 4 } },
    text: "The sand ticks and shifts around a spring that nobody dares to drink from.",
  },
  catRocks: {
    name: "Sabre Rocks",
    level: 2,
    beasts: { sabreCat: 3 },
    terrains: ["plains", "hills", "tundra", "desert"],
    reward: { goods: { food: 12, horses: 2, metal: 3 } },
    text: "Three sisters hunt this valley. They have penned the last wild horses in a gully.",
  },
  greyLoom: {
    name: "The Grey Loom",
    level: 2,
    beasts: { spider: 4 },
    terrains: ["forest"],
    reward: { goods: { wood: 14, metal: 4 }, units: { tribesman: 1 } },
    text: "Every tree is stitched to the next. One of the bundles is still swearing.",
  },
  serpentMound: {
    name: "Serpent Mound",
    level: 2,
    beasts: { serpent: 1 },
    terrains: ["plains", "hills", "desert", "mountains"],
    reward: { goods: { stone: 10, metal: 6, gold: 3 } },
    text: "What looks like a ring of earthworks takes a breath about once an hour.",
  },
  griffinEyrie: {
    name: "Griffin Eyrie",
    level: 3,
    beasts: { griffin: 2 },
    terrains: ["mountains", "hills", "tundra"],
    reward: { goods: { gold: 12, metal: 8 }, power: 2 },
    text: "A mated pair, who line their nest with whatever glitters and whoever wore it.",
  },
  hydraFen: {
    name: "Hydra Fen",
    level: 3,
    beasts: { hydra: 1 },
    terrains: ["forest", "plains"],
    reward: { goods: { food: 25, gold: 5 }, technologies: 1 },
    text: "A drowned school of some elder people. Its last pupil has seven heads and no manners.",
  },
  drakeHoard: {
    name: "Drake's Hoard",
    level: 3,
    beasts: { drake: 1 },
    terrains: ["desert", "mountains", "hills", "plains"],
    reward: { goods: { gold: 18, metal: 10 } },
    text: "The hill smokes, and the stream that leaves it runs warm and yellow.",
  },
} as const satisfies Record<string, Encounter>;

export type EncounterId = keyof typeof TABLE;
export const ENCOUNTERS: Record<EncounterId, Encounter> = TABLE;

/** One of the table's, or one that a GM has composed. */
export type EncounterRef = EncounterId | Encounter;

export const encounterOf = (ref: EncounterRef): Encounter => (typeof ref === "string" ? ENCOUNTERS[ref] : ref);

/** Whether a battle must be won there first. */
export const isGuarded = (ref: EncounterRef): boolean => Boolean(encounterOf(ref).beasts ?? encounterOf(ref).army);

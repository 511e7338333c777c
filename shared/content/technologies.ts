import type { Described, Effect } from "../vocabulary/effects.ts";

export const FIELDS = {
  science: { name: "Science" },
  culture: { name: "Art and Culture" },
  invention: { name: "Invention" },
  business: { name: "Business" },
} as const;

export type FieldId = keyof typeof FIELDS;

export interface Technology extends Described {
  field: FieldId;
  /** Those with none are named by the units that they unlock. */
  effects: readonly Effect[];
}

export const TECHNOLOGIES = {
  foodPreservation: {
    name: "Food Preservation",
    field: "science",
    text: "Your people eat 1 food less each turn.",
    effects: [{ kind: "quantity", of: "foodSaved", add: 1 }],
  },
  medicine: {
    name: "Medicine",
    field: "science",
    text: "When your people fall in battle, 2 Intelligence stars save one. It saves one life a battle.",
    effects: [{ kind: "ability", ability: "medicine" }],
  },
  mineralogy: {
    name: "Mineralogy",
    field: "science",
    text: "Whenever mining yields metal, it yields 1 more.",
    effects: [{ kind: "quantity", of: "metalBonus", add: 1 }],
  },
  machinery: {
    name: "Machinery",
    field: "science",
    text: "A free star on every building roll.",
    effects: [{ kind: "stars", roll: "build", add: 1 }],
  },
  writtenLanguage: {
    name: "Written Language",
    field: "culture",
    text: "One more die on research. Opens the Great Library.",
    effects: [{ kind: "dice", roll: "research", add: 1 }],
  },
  architecture: {
    name: "Architecture",
    field: "culture",
    text: "A settlement holds one more building for every two of its hexes.",
    effects: [{ kind: "ability", ability: "architecture" }],
  },
  organizedReligion: {
    name: "Organized Religion",
    field: "culture",
    text: "One more Power.",
    effects: [{ kind: "quantity", of: "power", add: 1 }],
  },
  festivities: {
    name: "Festivities",
    field: "culture",
    text: "Feed everyone double to regain 1 Power and roll one more die on all of next turn's work.",
    effects: [{ kind: "ability", ability: "festivities" }],
  },
  saddles: {
    name: "Saddles",
    field: "invention",
    text: "Put warriors and archers on horseback.",
    effects: [],
  },
  ships: {
    name: "Ships",
    field: "invention",
    text: "A boat holds 4 people, to fish or to carry a party over rivers and ocean.",
    effects: [{ kind: "ability", ability: "ships" }],
  },
  armour: {
    name: "Armour",
    field: "invention",
    text: "Warriors, archers and every unit made from them have 1 more life.",
    effects: [{ kind: "quantity", of: "armour", add: 1 }],
  },
  aqueducts: {
    name: "Aqueducts",
    field: "invention",
    text: "Farms two hexes from a river yield as if they lay beside it.",
    effects: [{ kind: "ability", ability: "aqueducts" }],
  },
  conscription: {
    name: "Conscription",
    field: "business",
    text: "With a Blacksmith, anyone becomes a warrior for free.",
    effects: [],
  },
  slavery: {
    name: "Slavery",
    field: "business",
    text: "Slaves cost 3 food, and can build, farm and mine.",
    effects: [],
  },
  currency: {
    name: "Currency",
    field: "business",
    text: "Two more dice when you pay gold at the market.",
    effects: [{ kind: "quantity", of: "goldTradeDice", add: 2 }],
  },
  taxation: {
    name: "Taxation",
    field: "business",
    text: "1 gold at the start of each turn.",
    effects: [{ kind: "income", resource: "gold", add: 1 }],
  },
} as const satisfies Record<string, Technology>;

export type TechnologyId = keyof typeof TECHNOLOGIES;

export const POINTS_PER_STAR = 5;

/** How many technologies each of a field's three thresholds brings. */
export const DISCOVERIES_AT_THRESHOLD = [1, 1, 2] as const;

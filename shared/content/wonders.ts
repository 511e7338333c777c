import type { Described, Effect } from "../vocabulary/effects.ts";
import type { Reward } from "./encounters.ts";
import type { TechnologyId } from "./technologies.ts";

export interface Wonder extends Described {
  needs?: TechnologyId;
  effects: readonly Effect[];
  /** Given once, when it is awarded. */
  gift?: Reward;
}

export const STONE_ARMY = { units: { lightCavalry: 1, warrior: 1, archer: 1 }, power: 2, turnsApart: 5 } as const;
export const TITAN_CHAMPIONS = 2;

const TABLE = {
  greatLibrary: {
    name: "Great Library",
    needs: "writtenLanguage",
    text: "Two technologies at once. Needs Written Language.",
    effects: [],
    gift: { technologies: 2 },
  },
  colosseum: {
    name: "Colosseum",
    text: "Trains a Champion from 2 warriors or 4 slaves, and holds games for duellists.",
    effects: [],
  },
  towerToHeaven: {
    name: "Tower to Heaven",
    text: "Two more Power.",
    effects: [{ kind: "quantity", of: "power", add: 2 }],
  },
  pyramid: {
    name: "Pyramid",
    text: "One more Power, and one more die on every building roll.",
    effects: [
      { kind: "quantity", of: "power", add: 1 },
      { kind: "dice", roll: "build", add: 1 },
    ],
  },
  hangingGardens: {
    name: "Hanging Gardens",
    text: "2 food and 1 gold each turn.",
    effects: [
      { kind: "income", resource: "food", add: 2 },
      { kind: "income", resource: "gold", add: 1 },
    ],
  },
  titan: {
    name: "Titan",
    text: "In or beside its settlement, your two best fighters each roll one more die.",
    effects: [],
  },
  stoneArmy: {
    name: "Stone Army",
    text: "A warrior, an archer and a light cavalry step out of the rock. 2 Power calls three more, once in 5 turns.",
    effects: [],
    gift: { units: STONE_ARMY.units },
  },
} as const satisfies Record<string, Wonder>;

export type WonderId = keyof typeof TABLE;
export const WONDERS: Record<WonderId, Wonder> = TABLE;

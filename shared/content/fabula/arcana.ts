import type { Described } from "../../vocabulary/effects.ts";
import type { DamageType } from "../../vocabulary/fabula/basics.ts";
import type { MoveEffect } from "../../vocabulary/fabula/moves.ts";
import type { Perks } from "../../vocabulary/fabula/perks.ts";
import { afflict, damage, heal } from "./phrases.ts";

export const SUMMONING_MP = 40;

/** `text` tells what merging gives, and `parting.text` what dismissing does. */
export interface Arcanum extends Described {
  perks: Perks;
  resists: readonly DamageType[];
  parting: Described & { target: "allies" | "rivals"; effects: readonly MoveEffect[] };
}

const TABLE = {
  kiln: {
    name: "The Kiln Mother",
    text: "You resist fire, and your attacks deal 5 more damage.",
    perks: { damage: 5 },
    resists: ["fire"],
    parting: {
      name: "Open the Kiln",
      text: "Every foe takes 30 fire damage.",
      target: "rivals",
      effects: [damage(30, "fire")],
    },
  },
  winter: {
    name: "The Long Winter",
    text: "You resist ice, and all damage to you is 3 less.",
    perks: { softens: 3 },
    resists: ["ice"],
    parting: {
      name: "First Frost",
      text: "Every foe takes 25 ice damage and is slow.",
      target: "rivals",
      effects: [damage(25, "ice"), afflict("slow")],
    },
  },
  roc: {
    name: "The Thunder Roc",
    text: "You fly, and resist air and bolt.",
    perks: { flying: 1 },
    resists: ["air", "bolt"],
    parting: {
      name: "Wingclap",
      text: "Every foe takes 25 bolt damage.",
      target: "rivals",
      effects: [damage(25, "bolt")],
    },
  },
  beacon: {
    name: "The Beacon",
    text: "You resist dark, and gain 2 Defense and 2 Magic Defense.",
    perks: { defense: 2, magicDefense: 2 },
    resists: ["dark"],
    parting: {
      name: "Last Light",
      text: "Every foe takes 30 light damage.",
      target: "rivals",
      effects: [damage(30, "light")],
    },
  },
  scribe: {
    name: "The First Scribe",
    text: "Your Insight grows one size, and you add 2 to every check.",
    perks: { insight: 1, checks: 2 },
    resists: [],
    parting: {
      name: "Read the Names",
      text: "Learn everything about every foe, and leave them dazed.",
      target: "rivals",
      effects: [{ kind: "study", total: 16 }, afflict("dazed")],
    },
  },
  orchard: {
    name: "The Orchard King",
    text: "You resist earth and poison, and your healing spells restore 10 more.",
    perks: { healing: 10 },
    resists: ["earth", "poison"],
    parting: {
      name: "Windfall",
      text: "All allies regain 40 HP and are rid of every status.",
      target: "allies",
      effects: [heal(40), { kind: "cure", status: "all" }],
    },
  },
} satisfies Record<string, Arcanum>;

export type ArcanumId = keyof typeof TABLE;

export const ARCANA: Record<ArcanumId, Arcanum> = TABLE;

import type { Described } from "./effects.ts";
import type { Goods } from "./goods.ts";

/** The words of trials. A check rolls one Source and one Response. */

export const SOURCES = ["physical", "mental", "social"] as const;
export const RESPONSES = ["avoid", "change", "learn", "overcome"] as const;
export type Source = (typeof SOURCES)[number];
export type Response = (typeof RESPONSES)[number];
export type Nature = Source | Response;
/** The size of each one's die. */
export type Natures = Record<Nature, number>;

export const NATURE_DICE = { least: 4, most: 10, step: 2 };
export const HIGHEST_TIER = 4;
/** Exact odds follow every way through a trial, so it must stay short. */
export const TRIAL_LIMITS = { challenges: 4, approaches: 4, spare: 2 };

export const CONDITIONS: Record<Source, string> = { physical: "Injured", mental: "Bewildered", social: "Shamed" };

const action = (name: string, source: Source, response: Response) => ({ name, source, response });

/** A name for each pair of Natures. The first eight are the book's. */
export const ACTIONS = {
  compose: action("Compose", "mental", "change"),
  deceive: action("Deception", "social", "avoid"),
  empathize: action("Empathize", "social", "learn"),
  feat: action("Feat", "physical", "overcome"),
  interrogate: action("Interrogate", "social", "overcome"),
  negotiate: action("Negotiate", "social", "change"),
  perceive: action("Perception", "physical", "learn"),
  sneak: action("Stealth", "physical", "avoid"),
  shape: action("Shape", "physical", "change"),
  foresee: action("Foresee", "mental", "avoid"),
  reason: action("Reason", "mental", "learn"),
  endure: action("Endure", "mental", "overcome"),
};
export type ActionId = keyof typeof ACTIONS;

/** What an approach calls on, or says of whoever takes it. */
export const TAGS = [
  ...(["arms", "beasts", "brawn", "craft", "guile", "healing", "lore", "song", "speech", "spirits"] as const),
  ...(["water", "wilds", "kin", "hearth", "caution", "cruelty", "duty", "glory", "greed", "mercy", "truth"] as const),
] as const;
export type Tag = (typeof TAGS)[number];

/** The Response that is rolled, with Mental, to act against each kind of Trigger. */
export const TRIGGER_RESPONSES = {
  fixation: "overcome",
  ideal: "change",
  instinct: "learn",
  obligation: "avoid",
  trauma: "overcome",
} as const satisfies Record<string, Response>;

export interface Trigger {
  kind: keyof typeof TRIGGER_RESPONSES;
  /** An approach with this tag crosses it. */
  against: Tag;
}

export interface Aspect extends Described {
  category: "bond" | "expertise" | "trigger";
  /** It applies to an approach that has any of these. */
  tags: readonly Tag[];
  trigger?: Trigger;
}

export type ArtEffect =
  | { kind: "knack"; tag: Tag; add: number }
  | { kind: "standIn"; source: Source; for: Source }
  | { kind: "shrug" | "patience" | "steady" | "momentum" | "resolve" | "keenHone" | "haggle" };

/** What an approach adds to the reward, or a lost trial takes from the tribe. */
export interface Fortune {
  goods?: Goods;
  people?: number;
  power?: number;
}

export interface Approach {
  name: string;
  action: ActionId;
  /** The Challenge Value, before it moves. */
  value: number;
  tags: readonly Tag[];
  /** What happens when it works. */
  told: string;
  /** Paid to try it. */
  cost?: Goods;
  /** Paid if it works and the trial is won. */
  gain?: Fortune;
}

export interface Challenge {
  text: string;
  /** What happens when an approach fails. */
  slip: string;
  approaches: readonly Approach[];
}

/** Its challenges are met in order, and each must be cleared. */
export interface Scenario {
  challenges: readonly Challenge[];
  /** The failures that it forgives. */
  spare: number;
}

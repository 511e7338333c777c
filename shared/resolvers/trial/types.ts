import * as z from "zod";
import type { Counts } from "../../kernel/counts.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import type { ArtEffect, Aspect, Natures, Scenario, Source, Tag, Trigger } from "../../vocabulary/trials.ts";
import type { Verdict } from "../resolver.ts";

/** An Aspect or a keepsake: something that can Awaken a Nature. */
export interface Aid {
  id: string;
  name: string;
  category: Aspect["category"] | "keepsake";
  tags: readonly Tag[];
  /** Awakenings in one trial. */
  tier: number;
  /** Added to every check that it applies to. */
  bonus: number;
  trigger: Trigger | null;
  /** Of a keepsake. */
  durability: number | null;
}

/** Whoever faces a trial. */
export interface Seeker {
  name: string;
  icon: string;
  natures: Natures;
  hits: Counts<Source>;
  conditions: Source[];
  aids: Aid[];
  arts: { name: string; effect: ArtEffect }[];
}

export interface TrialSetup {
  scenario: Scenario;
  seeker: Seeker;
  /** What approaches can be paid from. */
  purse: Goods;
  power: number;
}

export const AWAKENINGS = ["hone", "bloomSource", "bloomResponse", "flourishSource", "flourishResponse"] as const;
export type Awakening = (typeof AWAKENINGS)[number];

/** The id of the Aid that each Awakening draws on. */
export type Awakened = Partial<Record<Awakening, string>>;

export const trialChoiceSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("attempt"),
    approach: z.int().min(0).max(99),
    awakened: z.partialRecord(z.enum(AWAKENINGS), z.string().max(40)),
  }),
  z.strictObject({ kind: z.enum(["intervene", "accept", "giveUp"]) }),
]);

export type TrialChoice = z.output<typeof trialChoiceSchema>;
export type AttemptChoice = Extract<TrialChoice, { kind: "attempt" }>;

/** A check before it is rolled. Each pair is the Source and then the Response. */
export interface NatureCheck {
  source: Source;
  sizes: [number, number];
  blooms: [boolean, boolean];
  /** The d20s of a Hone, of which the best counts. */
  hones: number;
  bonus: number;
  needed: number;
}

export interface NatureRoll extends NatureCheck {
  /** The name of the Trigger that it is rolled against. */
  against: string | null;
  faces: [number, number];
  /** What a Bloom threw away. */
  dropped: [number | null, number | null];
  honed: number | null;
  power: number;
}

/** `soared` is a pass by a wide margin, and `balked` a failure against a Trigger. */
export type AttemptResult = "passed" | "soared" | "failed" | "balked";

export interface Attempt {
  challenge: number;
  approach: number;
  awakened: Awakened;
  rolls: NatureRoll[];
  /** Null while the god may still bend the last roll. */
  result: AttemptResult | null;
  harm: { source: Source; kind: "hit" | "condition" | "shrugged" } | null;
}

/** The last two are a GM's doing. */
export type TrialEnding =
  "cleared" | "eased" | "overwhelmed" | "tooLate" | "succumbed" | "gaveUp" | "granted" | "denied";

/** Nothing in it is secret. */
export interface Trial extends TrialSetup {
  /** The challenge at hand. */
  at: number;
  /** How far Challenge Values have moved. */
  shift: number;
  attempts: Attempt[];
  ending: TrialEnding | null;
}

export interface TrialOutcome extends Verdict {
  ending: TrialEnding;
  seeker: Seeker;
  paid: Goods;
  cleared: { challenge: number; approach: number }[];
}

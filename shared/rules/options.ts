import * as z from "zod";
import { AI_LEVELS, GOD_COUNT, STARTING_LIFE } from "../content/basics.ts";
import { PRESETS } from "../content/fabula/presets.ts";
import { MAP_SIZES } from "../content/map-sizes.ts";
import { ORDEAL_KINDS } from "../content/ordeals.ts";
import { RACES, type RaceId } from "../content/races.ts";
import { RULE_SETS, type RuleSetId } from "../content/rule-sets.ts";
import { TEMPERAMENTS } from "../content/temperaments.ts";
import { TRAITS } from "../content/traits.ts";
import { heroDesignSchema } from "../model/hero-sheet.ts";
import { keySchema, lineSchema } from "../model/schemas.ts";
import { designFaults } from "./hero/build.ts";

export const MAX_NAME_LENGTH = 24;
export const MAX_SEED_LENGTH = 64;

export const startingTraitCount = (rules: RuleSetId, race: RaceId): number =>
  RULE_SETS[rules].racesWithTwoTraits.includes(race) ? 2 : 1;

const builtHeroSchema = heroDesignSchema.superRefine((design, context) => {
  for (const message of designFaults(design)) context.addIssue({ code: "custom", message });
  if (!Object.values(PRESETS).some(({ icon }) => icon === design.icon)) {
    context.addIssue({ code: "custom", message: "Choose one of the heroes' portraits." });
  }
});

export const nameSchema = lineSchema("A name", MAX_NAME_LENGTH);
const bannerSchema = z.int().min(0).lt(GOD_COUNT.max);

/** What is left out is chosen by the seed or the advisor. */
export const godOptionsSchema = z.strictObject({
  ai: z.enum(AI_LEVELS).nullable(),
  temperament: keySchema(TEMPERAMENTS).optional(),
  name: nameSchema.optional(),
  banner: bannerSchema.optional(),
  colour: bannerSchema.optional(),
  race: keySchema(RACES).optional(),
  life: z.int().min(STARTING_LIFE.min).max(STARTING_LIFE.max).optional(),
  traits: z.array(keySchema(TRAITS)).max(2).optional(),
  hero: z.union([keySchema(PRESETS), builtHeroSchema]).optional(),
});

export const conflictSettingsSchema = z.strictObject({
  tactical: z.boolean(),
  surprise: z.boolean(),
  superiority: z.boolean(),
  successAtCost: z.boolean(),
});

export const ordealsOffSchema = z.array(z.enum(ORDEAL_KINDS)).max(ORDEAL_KINDS.length);

/** What is wrong with a god's choice of traits, if anything. */
export function traitsFault(rules: RuleSetId, { race, traits }: Pick<GodOptions, "race" | "traits">): string | null {
  if (!traits) return null;
  if (!race) return "Choose a race before its traits";
  const count = startingTraitCount(rules, race);
  if (traits.length !== count || new Set(traits).size !== count) return `Choose ${count} different traits`;
  return traits.some((trait) => TRAITS[trait].age > 0) ? "Choose from the Stone Age traits" : null;
}

export const gameOptionsSchema = z
  .strictObject({
    rules: keySchema(RULE_SETS).default("standard"),
    size: keySchema(MAP_SIZES).default("standard"),
    quick: z.boolean().default(false),
    conflicts: conflictSettingsSchema.optional(),
    openMap: z.boolean().optional(),
    ordealsOff: ordealsOffSchema.optional(),
    seed: z.string().trim().min(1).max(MAX_SEED_LENGTH).optional(),
    gods: z.array(godOptionsSchema).min(GOD_COUNT.min).max(GOD_COUNT.max),
  })
  .superRefine(({ rules, gods }, context) => {
    for (const [seat, god] of gods.entries()) {
      const complain = (key: string, message: string) =>
        context.addIssue({ code: "custom", path: ["gods", seat, key], message });
      const fault = traitsFault(rules, god);
      if (fault) complain("traits", fault);
      for (const key of ["banner", "colour"] as const) {
        const isTaken = god[key] !== undefined && gods.slice(0, seat).some((other) => other[key] === god[key]);
        if (isTaken) complain(key, "Another god has that one");
      }
    }
  });

export type GameOptions = z.output<typeof gameOptionsSchema>;
export type GodOptions = z.output<typeof godOptionsSchema>;

import * as z from "zod";
import { AI_LEVELS, GOD_COUNT, STARTING_LIFE } from "../content/basics.ts";
import { PRESETS } from "../content/fabula/presets.ts";
import { MAP_SIZES } from "../content/map-sizes.ts";
import { RACES, type RaceId } from "../content/races.ts";
import { RULE_SETS, type RuleSetId } from "../content/rule-sets.ts";
import { TRAITS } from "../content/traits.ts";
import { heroDesignSchema } from "../model/hero-sheet.ts";
import { keySchema } from "../model/schemas.ts";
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

/** What is left out is chosen by the seed or the advisor. */
const godOptionsSchema = z.strictObject({
  ai: z.enum(AI_LEVELS).nullable(),
  name: z
    .string()
    .trim()
    .min(1)
    .max(MAX_NAME_LENGTH)
    .regex(/^\P{Cc}*$/u, "A name cannot hold control characters")
    .optional(),
  race: keySchema(RACES).optional(),
  life: z.int().min(STARTING_LIFE.min).max(STARTING_LIFE.max).optional(),
  traits: z.array(keySchema(TRAITS)).max(2).optional(),
  hero: z.union([keySchema(PRESETS), builtHeroSchema]).optional(),
});

export const gameOptionsSchema = z
  .strictObject({
    rules: keySchema(RULE_SETS).default("standard"),
    size: keySchema(MAP_SIZES).default("standard"),
    quick: z.boolean().default(false),
    conflicts: z
      .strictObject({
        tactical: z.boolean(),
        surprise: z.boolean(),
        superiority: z.boolean(),
        successAtCost: z.boolean(),
      })
      .optional(),
    seed: z.string().trim().min(1).max(MAX_SEED_LENGTH).optional(),
    gods: z.array(godOptionsSchema).min(GOD_COUNT.min).max(GOD_COUNT.max),
  })
  .superRefine(({ rules, gods }, context) => {
    for (const [seat, { race, traits }] of gods.entries()) {
      if (!traits) continue;
      const complain = (message: string) =>
        context.addIssue({ code: "custom", path: ["gods", seat, "traits"], message });
      const count = race && startingTraitCount(rules, race);
      if (!count) complain("Choose a race before its traits");
      else if (traits.length !== count || new Set(traits).size !== count) complain(`Choose ${count} different traits`);
      else if (traits.some((trait) => TRAITS[trait].age > 0)) complain("Choose from the Stone Age traits");
    }
  });

export type GameOptions = z.output<typeof gameOptionsSchema>;
export type GodOptions = z.output<typeof godOptionsSchema>;

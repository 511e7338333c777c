import * as z from "zod";
import { SPECIAL_ARTS } from "../content/trials/arts.ts";
import { ASPECTS } from "../content/trials/aspects.ts";
import { KEEPSAKES } from "../content/trials/keepsakes.ts";
import { VALUE_BOUNDS } from "../resolvers/trial/trial.ts";
import { GOODS } from "../vocabulary/goods.ts";
import { ACTIONS, TAGS, TRIAL_LIMITS } from "../vocabulary/trials.ts";
import { keySchema, lineSchema, proseSchema, wordsSchema } from "./schemas.ts";

/** What a GM writes of a trial, besides what every encounter has. */

export const WRITING_LIMITS = { name: 60, text: 500, goods: 99, people: 5, power: 5 };

const upTo = (most: number) => z.int().min(0).max(most);
const prose = proseSchema("A passage", WRITING_LIMITS.text);
export const writtenGoodsSchema = z.partialRecord(z.enum(GOODS), upTo(WRITING_LIMITS.goods));

export const fortuneSchema = z.strictObject({
  goods: writtenGoodsSchema.optional(),
  people: upTo(WRITING_LIMITS.people).optional(),
  power: upTo(WRITING_LIMITS.power).optional(),
});

export const prizeSchema = z.strictObject({
  aspect: keySchema(ASPECTS).optional(),
  keepsake: keySchema(KEEPSAKES).optional(),
  art: keySchema(SPECIAL_ARTS).optional(),
});

const approach = z.strictObject({
  name: lineSchema("An approach's name", WRITING_LIMITS.name),
  action: keySchema(ACTIONS),
  value: z.int().min(VALUE_BOUNDS.least).max(VALUE_BOUNDS.most),
  tags: z.array(z.enum(TAGS)).max(TAGS.length).readonly(),
  told: prose,
  cost: writtenGoodsSchema.optional(),
  gain: fortuneSchema.optional(),
});

const challenge = z.strictObject({
  text: wordsSchema("A challenge", WRITING_LIMITS.text),
  slip: prose,
  approaches: z
    .array(approach)
    .min(1, "A challenge needs at least one approach")
    .max(TRIAL_LIMITS.approaches)
    .readonly(),
});

export const TRIAL_SHAPE = {
  challenges: z.array(challenge).min(1, "A trial needs at least one challenge").max(TRIAL_LIMITS.challenges).readonly(),
  spare: upTo(TRIAL_LIMITS.spare),
  won: prose,
  lost: prose,
  loss: fortuneSchema,
  prize: prizeSchema,
};

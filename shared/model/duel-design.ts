import * as z from "zod";
import { DUELLISTS, RANKS } from "../content/duels/duellists.ts";
import { RACES } from "../content/races.ts";
import { DUEL_TACTICS, LIGHTS, MOST_FORTUNE } from "../vocabulary/duels.ts";
import { keySchema, lineSchema } from "./schemas.ts";
import { TRIAL_SHAPE, WRITING_LIMITS } from "./trial-design.ts";

const { won, lost, loss } = TRIAL_SHAPE;

/** What a GM writes of a duel, besides what every encounter has. */
export const DUEL_SHAPE = {
  foe: z.strictObject({
    base: keySchema(DUELLISTS),
    name: lineSchema("A duellist's name", WRITING_LIMITS.name).exactOptional(),
    race: keySchema(RACES).exactOptional(),
    rank: z.int().min(RANKS.least).max(RANKS.most).exactOptional(),
    fortune: z.int().min(0).max(MOST_FORTUNE).exactOptional(),
  }),
  tactic: z.enum(DUEL_TACTICS),
  light: z.enum(LIGHTS),
  won,
  lost,
  loss,
};

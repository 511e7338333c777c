import * as z from "zod";
import { FIELDS } from "../../content/technologies.ts";
import { allow } from "../../model/result.ts";
import { amountSchema, keySchema } from "../../model/schemas.ts";
import { DUEL_TACTICS } from "../../vocabulary/duels.ts";
import { STANCES } from "../../vocabulary/stances.ts";
import { defineCommand } from "../command.ts";

export const MAX_RESEARCH_DICE = 20;

export const policy = defineCommand({
  schema: z.strictObject({
    type: z.literal("policy"),
    stance: z.enum(STANCES).exactOptional(),
    battlePower: amountSchema.exactOptional(),
    champion: z.enum(DUEL_TACTICS).nullable().exactOptional(),
    field: keySchema(FIELDS).exactOptional(),
    researchDice: amountSchema.max(MAX_RESEARCH_DICE).exactOptional(),
    festivities: z.boolean().exactOptional(),
    cattleKept: amountSchema.exactOptional(),
    steward: z.boolean().exactOptional(),
  }),
  until: "wonders",
  check: (_, { type: _type, ...changes }) => allow(changes),
  run({ me }, changes) {
    Object.assign(me.policy, changes);
  },
});

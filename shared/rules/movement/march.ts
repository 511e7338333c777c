import * as z from "zod";
import type { Party } from "../../model/god.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { hexSchema, idSchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { travellerOf } from "../tribe/people.ts";
import { hexesGained, routeOf } from "./travel.ts";
import { walk as walkParty } from "./walking.ts";

/** Sets or clears a party's goal. It walks there turn after turn. */
export const march = defineCommand({
  schema: z.strictObject({
    type: z.literal("march"),
    party: idSchema,
    to: hexSchema.nullable(),
    ford: z.boolean().optional(),
    join: z.boolean().optional(),
  }),
  until: "wonders",
  check(view, { party: id, to, ford = false, join }): Result<{ party: Party; goal: Party["march"] }> {
    const party = travellerOf(view.me, id);
    if (!party) return refuse("noSuch", "party");
    if (to === null || to === party.hex) return allow({ party, goal: null });
    if (party.raid) return refuse("raiding");
    return routeOf(view, party, to, ford)
      ? allow({ party, goal: { to, ford, ...(join && { join }) } })
      : refuse("noRoute");
  },
  run(_, { party, goal }) {
    party.march = goal;
  },
});

/** Marches one party now, ahead of the rest. */
export const walk = defineCommand({
  schema: z.strictObject({ type: z.literal("walk"), party: idSchema }),
  until: "movement",
  check(view, command) {
    const party = travellerOf(view.me, command.party);
    if (!party) return refuse("noSuch", "party");
    if (!party.march) return refuse("noMarch");
    return party.travel && hexesGained(view, party, 0) === 0 ? refuse("cannotGoFurther") : allow(party);
  },
  run: walkParty,
});

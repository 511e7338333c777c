import * as z from "zod";
import { distance } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Rally } from "../../model/joint.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { checkChoice } from "../../resolvers/fabula/choices.ts";
import { conflictChoiceSchema } from "../../resolvers/fabula/schema.ts";
import { defineCommand } from "../command.ts";
import { travellerOf } from "../tribe/people.ts";

/**
 * Calls other gods to a peril on or beside a party, or with no site calls the rally off. It is allowed after the turn
 * is ended and never rests on a rival's rally, so that it does not matter who calls first.
 */
export const rally = defineCommand({
  schema: z.strictObject({ type: z.literal("rally"), party: idSchema, site: idSchema.nullable() }),
  until: "wonders",
  check({ me, atlas, joint }, command): Result<{ party: Party; call: Rally | null }> {
    const party = travellerOf(me, command.party);
    if (!party) return refuse("noSuch", "party");
    if (command.site === null)
      return me.thisTurn.rally?.party === party.id ? allow({ party, call: null }) : refuse("noSuch", "rally");
    const site = atlas.sites.find(({ id }) => id === command.site);
    if (site?.kind !== "peril") return refuse("noSuch", "place to rally at");
    if (distance(party.hex, site.hex) > 1) return refuse("outOfReach");
    if (me.thisTurn.rally || (joint && !joint.result)) return refuse("oneRally");
    if (me.thisTurn.sitesTried.includes(site.id)) return refuse("alreadyTried");
    if (joint?.site === site.id && joint.result?.isCleared) return refuse("alreadyWon");
    return party.raid ? refuse("raiding") : allow({ party, call: { site: site.id, hex: site.hex, party: party.id } });
  },
  run(draft, { party, call }) {
    draft.me.thisTurn.rally = call;
    if (call) party.march = null;
    draft.sealed = true;
  },
});

/** A choice in the god's joint conflict. "auto" leaves their choices to the game, until "manual" takes them back. */
export const jointSchema = z.strictObject({
  type: z.literal("joint"),
  id: idSchema,
  choice: z.union([conflictChoiceSchema, z.enum(["auto", "manual"])]),
});

export type JointCommand = z.output<typeof jointSchema>;

export function checkJoint({ joint }: View, { id, choice }: JointCommand): Result<null> {
  if (joint?.id !== id || joint.result) return refuse("noSuch", "joint conflict under way");
  if (typeof choice === "string") return allow(null);
  if (!joint.conflict.prompt) return refuse("notYourChoice");
  const ruling = checkChoice(joint.conflict, choice);
  return ruling.ok ? allow(null) : refuse("because", ruling.reason);
}

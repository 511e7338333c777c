import * as z from "zod";
import { distance } from "../../kernel/hex.ts";
import type { Party } from "../../model/god.ts";
import type { Hero } from "../../model/hero.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { isOpenWater } from "../../world/paths.ts";
import { defineCommand } from "../command.ts";
import { sharedTravel } from "../movement/merge.ts";
import { escortOf, leaveHeroAlone, partyOf } from "../tribe/people.ts";
import { joinParty } from "./company.ts";

/** Puts the hero with a party on or beside their hex, or with null sends them out alone. */
export const escort = defineCommand({
  schema: z.strictObject({ type: z.literal("escort"), party: idSchema.nullable() }),
  until: "movement",
  check({ me, atlas }, command): Result<{ hero: Hero; from: Party; to: Party | null }> {
    const from = escortOf(me);
    if (!me.hero || !from) return refuse("noHero");
    if (command.party === me.hero.party) return refuse("heroIsThere");
    if (command.party === null) {
      return isOpenWater(atlas, from.hex) ? refuse("afloat") : allow({ hero: me.hero, from, to: null });
    }
    const to = partyOf(me, command.party);
    if (!to) return refuse("noSuch", "party");
    // Only at home, where people come and go, is the next hex near enough.
    const range = from.away || to.away ? 0 : 1;
    return distance(from.hex, to.hex) <= range ? allow({ hero: me.hero, from, to }) : refuse("notTogether");
  },
  run({ me }, { hero, from, to }) {
    if (!to) return leaveHeroAlone(me, hero, from);
    // The hero keeps their own roll, as anyone does.
    if (from.travel) to.travel = sharedTravel(to, from);
    joinParty(me, hero, to);
  },
});

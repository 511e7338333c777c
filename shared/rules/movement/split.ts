import * as z from "zod";
import { UNIT_IDS } from "../../content/units.ts";
import { addAll, covers, scaled, shareOf, totalOf } from "../../kernel/counts.ts";
import { allow, refuse } from "../../model/result.ts";
import { countsSchema, idSchema } from "../../model/schemas.ts";
import { isOpenWater } from "../../world/paths.ts";
import { defineCommand } from "../command.ts";
import { addParty, partyOf, peopleIn, removePeople } from "../tribe/people.ts";

export const split = defineCommand({
  schema: z.strictObject({
    type: z.literal("split"),
    party: idSchema,
    units: countsSchema(UNIT_IDS),
    /** Whether the hero, if with this party, goes with those who leave. */
    hero: z.boolean().optional(),
  }),
  until: "movement",
  check({ me, atlas }, command) {
    const party = partyOf(me, command.party);
    const units = scaled(command.units, 1);
    if (!party) return refuse("noSuch", "party");
    // Its goods are shared out by head, and what it has on offer could not be.
    const isHolding = party.away && me.offers.some((offer) => offer.party === party.id && totalOf(offer.give) > 0);
    if (isHolding) return refuse("needs", "its offers settled or withdrawn first");
    if (!covers(party.units, units)) return refuse("notEnoughPeople");
    if (totalOf(units) === 0 || totalOf(units) === totalOf(party.units)) return refuse("mustLeaveSome");
    return isOpenWater(atlas, party.hex) ? refuse("afloat") : allow({ party, units, takesHero: command.hero });
  },
  run({ me }, { party, units, takesHero }) {
    const { away, laden, safeUntil, veiledUntil, travel, lineage } = party;
    const offshoot = Object.assign(addParty(me, party.hex, units), {
      away,
      laden,
      safeUntil,
      veiledUntil,
      travel: travel && { ...travel },
      lineage: [...lineage],
    });
    offshoot.pack = shareOf(party.pack, peopleIn(units), peopleIn(party.units));
    addAll(party.pack, offshoot.pack, -1);
    if (takesHero && me.hero?.party === party.id) me.hero.party = offshoot.id;
    removePeople(me, [party], units);
  },
});

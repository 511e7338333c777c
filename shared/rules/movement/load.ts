import * as z from "zod";
import { LOAD_PER_PERSON } from "../../content/basics.ts";
import { TECHNOLOGIES } from "../../content/technologies.ts";
import { combined, keysOf, scaled, totalOf } from "../../kernel/counts.ts";
import type { God, Party } from "../../model/god.ts";
import { refuse } from "../../model/result.ts";
import { amountSchema, countsSchema, idSchema } from "../../model/schemas.ts";
import { GOODS, type Good } from "../../vocabulary/goods.ts";
import { isOpenWater } from "../../world/paths.ts";
import { defineCommand } from "../command.ts";
import { countBuildings, hasAbility } from "../tribe/effects.ts";
import { partyOf, peopleIn } from "../tribe/people.ts";
import { afford, pay, unpack } from "../tribe/stores.ts";

const PROVISIONS: readonly Good[] = ["food", "wood", "stone"];

/** A market makes any party a caravan, which carries anything. */
export const packLimits = (god: God, party: Party): { goods: readonly Good[]; most: number } =>
  countBuildings(god, "market") > 0
    ? { goods: GOODS, most: Number.POSITIVE_INFINITY }
    : { goods: PROVISIONS, most: peopleIn(party.units) * LOAD_PER_PERSON };

/** Sets what a party at home will carry, and how many boats it takes. */
export const load = defineCommand({
  schema: z.strictObject({
    type: z.literal("load"),
    party: idSchema,
    pack: countsSchema(GOODS),
    boats: amountSchema.optional(),
  }),
  until: "movement",
  check({ me, atlas }, command) {
    const party = partyOf(me, command.party);
    if (!party) return refuse("noSuch", "party");
    if (party.away) return refuse("notHome");
    const pack = scaled(command.pack, 1);
    const { goods, most } = packLimits(me, party);
    if (totalOf(pack) > most || keysOf(pack).some((good) => !goods.includes(good))) return refuse("overloaded", most);
    const { boats = party.boats } = command;
    if (boats > 0 && !hasAbility(me, "ships")) return refuse("needs", TECHNOLOGIES.ships.name);
    if (boats > me.boats + party.boats) return refuse("needs", "more boats");
    if (boats < party.boats && isOpenWater(atlas, party.hex)) return refuse("afloat");
    return afford(combined([me.stock, party.pack]), pack, { party, pack, boats });
  },
  run({ me }, { party, pack, boats }) {
    unpack(me, party);
    pay(me.stock, pack);
    party.pack = pack;
    me.boats += party.boats - boats;
    party.boats = boats;
  },
});

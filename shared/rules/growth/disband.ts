import * as z from "zod";
import { UNITS } from "../../content/units.ts";
import { totalOf } from "../../kernel/counts.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, keySchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { partyOf, populationOf, removePeople } from "../tribe/people.ts";

export const disband = defineCommand({
  schema: z.strictObject({ type: z.literal("disband"), party: idSchema, unit: keySchema(UNITS) }),
  until: "growth",
  check({ me }, { party: id, unit }) {
    const party = partyOf(me, id);
    if (!party?.units[unit]) return refuse("notEnoughPeople");
    // A camp's last person keeps the whole stock.
    if (me.settlements.length === 0 && party === me.parties[0] && totalOf(party.units) === 1)
      return refuse("lastPerson");
    return populationOf(me) > UNITS[unit].people ? allow({ party, unit }) : refuse("lastPerson");
  },
  run: ({ me }, { party, unit }) => removePeople(me, [party], { [unit]: 1 }),
});

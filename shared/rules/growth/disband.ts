import * as z from "zod";
import { UNITS } from "../../content/units.ts";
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
    return populationOf(me) > UNITS[unit].people ? allow({ party, unit }) : refuse("lastPerson");
  },
  run: ({ me }, { party, unit }) => removePeople(me, [party], { [unit]: 1 }),
});

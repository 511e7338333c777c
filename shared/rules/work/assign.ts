import * as z from "zod";
import { TASKS } from "../../content/tasks.ts";
import { UNITS, type Units } from "../../content/units.ts";
import { addTo, covers } from "../../kernel/counts.ts";
import { allow, refuse } from "../../model/result.ts";
import { amountSchema, idSchema, keySchema } from "../../model/schemas.ts";
import { ANIMALS } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { partyOf } from "../tribe/people.ts";
import { Roster } from "./crews.ts";
import { isSameJob, jobsOf } from "./jobs.ts";

const MAX_ORDERS = 200;

const orderSchema = z.strictObject({
  task: keySchema(TASKS),
  target: z.union([idSchema, z.enum(ANIMALS)]).nullable(),
  unit: keySchema(UNITS),
  count: amountSchema.min(1),
});

/**
 * Replaces a party's standing orders. Once the work is rolled they are next turn's.
 * Where two parties are sent to one job with too little room, the elder party has it.
 */
export const assign = defineCommand({
  schema: z.strictObject({ type: z.literal("assign"), party: idSchema, orders: z.array(orderSchema).max(MAX_ORDERS) }),
  until: "wonders",
  check(view, { party: id, orders }) {
    const party = partyOf(view.me, id);
    if (!party) return refuse("noSuch", "party");
    const jobs = jobsOf(view, party);
    const roster = new Roster();
    const busy: Units = {};
    for (const order of orders) {
      const { name, workers } = TASKS[order.task];
      const job = jobs.find((open) => isSameJob(open, order));
      if (!job) return refuse("cannotDoTask", name);
      if (!workers.includes(order.unit)) return refuse("wrongWorker", UNITS[order.unit].name, name);
      if (order.count > roster.roomIn(job, party)) return refuse("taskFull", name);
      roster.take(job, party, order.count);
      addTo(busy, order.unit, order.count);
    }
    return covers(party.units, busy) ? allow({ party, orders }) : refuse("notEnoughPeople");
  },
  run({ me }, { party, orders }) {
    party.orders = orders.map((order) => ({ ...order }));
    me.policy.steward = false;
  },
});

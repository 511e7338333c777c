import { adviseOrders } from "../../shared/advice/orders.ts";
import { TASKS } from "../../shared/content/tasks.ts";
import type { UnitId } from "../../shared/content/units.ts";
import { best, entriesOf } from "../../shared/kernel/counts.ts";
import type { View } from "../../shared/model/game.ts";
import type { JobRef, Order, Party } from "../../shared/model/god.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { partyOf } from "../../shared/rules/tribe/people.ts";
import { crewsOf, idleIn } from "../../shared/rules/work/crews.ts";
import { isSameJob } from "../../shared/rules/work/jobs.ts";

/** Turns the work panel's plus and minus into whole sets of orders. */

/** A party's orders, less those it cannot carry out where it stands. */
const liveOrders = (view: View, party: Party): Order[] =>
  crewsOf(view)
    .filter((crew) => crew.party === party.id)
    .flatMap(({ task, target, units }) => entriesOf(units).map(([unit, count]) => ({ task, target, unit, count })));

export const assignAll = (orders: Map<number, Order[]>): Command[] =>
  [...orders].map(([party, given]) => ({ type: "assign", party, orders: given }));

export const assignByAdvice = (view: View): Command[] => assignAll(adviseOrders(view));

/** Taking over from the steward keeps the orders that it was showing. */
export const takeOver = (view: View): Map<number, Order[]> =>
  new Map(view.me.policy.steward ? view.me.parties.map((party) => [party.id, liveOrders(view, party)]) : []);

/** Who would be next onto a job: someone idle, or else someone from the largest other crew. */
export function nextWorker(view: View, party: Party, job: JobRef): { unit: UnitId; leaving?: Order } | undefined {
  const { workers } = TASKS[job.task];
  const idle = idleIn(party, crewsOf(view));
  const unit = workers.find((kind) => idle[kind]);
  if (unit) return { unit };
  const others = liveOrders(view, party).filter((order) => workers.includes(order.unit) && !isSameJob(order, job));
  const leaving = best(others, ({ count }) => count);
  return leaving && { unit: leaving.unit, leaving };
}

export function shiftWorker(view: View, partyId: number, { task, target }: JobRef, step: 1 | -1): Command[] {
  const party = partyOf(view.me, partyId);
  if (!party) return [];
  const job = { task, target };
  const orders = liveOrders(view, party);
  const change = (ref: JobRef, unit: UnitId, by: number) => {
    const order = orders.find((given) => isSameJob(given, ref) && given.unit === unit);
    if (order) order.count += by;
    else orders.push({ ...job, unit, count: by });
  };
  const mover = step === 1 ? nextWorker(view, party, job) : orders.findLast((order) => isSameJob(order, job));
  if (!mover) return [];
  change(job, mover.unit, step);
  if ("leaving" in mover && mover.leaving) change(mover.leaving, mover.unit, -1);
  return assignAll(
    takeOver(view).set(
      partyId,
      orders.filter(({ count }) => count > 0),
    ),
  );
}

import { BUILDINGS } from "../content/buildings.ts";
import { combined, entriesOf, sum } from "../kernel/counts.ts";
import { distance } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Crew, Order, Party } from "../model/god.ts";
import { buildingsOf } from "../rules/tribe/effects.ts";
import { type Bill, billsOf } from "../rules/upkeep/bills.ts";
import { crewsOf, idleIn, Roster } from "../rules/work/crews.ts";
import { isSameJob, jobsOf } from "../rules/work/jobs.ts";
import { Outlook } from "./outlook.ts";
import { Post } from "./work/post.ts";
import type { Larder } from "./work/score.ts";
import { Shift } from "./work/shift.ts";

/** The orders that the advisor would give, by party id. */
export const adviseOrders = (view: View): Map<number, Order[]> => ordersFor(new Outlook(view));

/** Keeps every order that can be carried out and finds work for the rest. Only parties that change are listed. */
export function adviseIdle(view: View): Map<number, Order[]> {
  const kept = crewsOf(view);
  const busyIn = (id: number) => sum(kept, ({ party, workers }) => (party === id ? workers : 0));
  const advised = [...ordersFor(new Outlook(view), kept)];
  return new Map(advised.filter(([id, orders]) => sum(orders, ({ count }) => count) > busyIn(id)));
}

export function ordersFor(outlook: Outlook, kept: readonly Crew[] = []): Map<number, Order[]> {
  const { view } = outlook;
  const roster = new Roster();
  const posts = view.me.parties.flatMap((party) => postsOf(view, party, kept, roster));
  for (const bill of billsOf(view)) {
    const free = new Map(bill.parties.map((party) => [party, idleIn(party, kept)]));
    const shared = posts.filter(({ party }) => free.has(party));
    const shift = new Shift(free, shared, larderOf(outlook, bill), roster);
    shift.fill();
    shift.considerHunts(view);
  }
  const ordersOf = (party: Party) => posts.flatMap((post) => (post.party === party ? post.orders : []));
  return new Map(view.me.parties.map((party) => [party.id, ordersOf(party)]));
}

function postsOf(view: View, party: Party, kept: readonly Crew[], roster: Roster): Post[] {
  return jobsOf(view, party).map((job) => {
    const post = new Post(view, party, job);
    const crew = kept.find((held) => held.party === party.id && isSameJob(held, job));
    if (!crew) return post;
    for (const [unit, count] of entriesOf(crew.units)) post.add(unit, count);
    roster.take(job, party, crew.workers);
    return post;
  });
}

const isBoundForHerd = ({ atlas }: View, { march }: Party): boolean =>
  march !== null && atlas.sites.some(({ kind, hex }) => kind === "herd" && distance(hex, march.to) <= 1);

function larderOf(outlook: Outlook, { store, parties, food, fodder, wood }: Bill): Larder {
  const { me } = outlook.view;
  const traveller = store === null ? undefined : parties[0];
  const held = combined([traveller ? {} : me.stock, ...parties.map(({ pack }) => pack)]);
  const ores = buildingsOf(me).map(({ kind }) => BUILDINGS[kind].ore);
  return {
    demand: traveller ? outlook.demandOf(traveller) : outlook.demand({ food: -fodder }),
    lacking: { food: food - (held.food ?? 0), wood: wood - (held.wood ?? 0) },
    extraFood: traveller && isBoundForHerd(outlook.view, traveller) ? food : fodder,
    smelts: ores.includes("tin") && ores.includes("copper"),
  };
}

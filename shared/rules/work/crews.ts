import type { Units } from "../../content/units.ts";
import { addAll, addTo } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Crew, Party } from "../../model/god.ts";
import { isSameJob, type Job, jobsOf } from "./jobs.ts";

/** Keeps count of the places taken in jobs that have a limit. */
export class Roster {
  private readonly taken = new Map<string, { workers: number; party: number }>();

  roomIn(job: Job, party: Party): number {
    const held = this.taken.get(job.quota);
    return held && job.exclusive && held.party !== party.id ? 0 : job.capacity - (held?.workers ?? 0);
  }

  take(job: Job, party: Party, workers: number): void {
    this.taken.set(job.quota, { workers: workers + (this.taken.get(job.quota)?.workers ?? 0), party: party.id });
  }
}

/** Who would work at what if the work were rolled now. Orders that cannot be carried out here are passed over. */
export function crewsOf(view: View, parties: readonly Party[] = view.me.parties, roster = new Roster()): Crew[] {
  return parties.flatMap((party) => {
    const jobs = party.orders.length > 0 ? jobsOf(view, party) : [];
    const crews: Crew[] = [];
    for (const order of party.orders) {
      const job = jobs.find((open) => isSameJob(open, order));
      const count = job ? Math.min(order.count, roster.roomIn(job, party)) : 0;
      if (!job || count <= 0) continue;
      roster.take(job, party, count);
      let crew = crews.find((formed) => isSameJob(formed, order));
      if (!crew) {
        crew = { task: job.task, target: job.target, hex: job.hex, party: party.id, units: {}, workers: 0 };
        crews.push(crew);
      }
      addTo(crew.units, order.unit, count);
      crew.workers += count;
    }
    return crews;
  });
}

export function idleIn(party: Party, crews: readonly Crew[]): Units {
  const idle = { ...party.units };
  for (const crew of crews) if (crew.party === party.id) addAll(idle, crew.units, -1);
  return idle;
}

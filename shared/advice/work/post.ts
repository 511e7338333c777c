import type { UnitId, Units } from "../../content/units.ts";
import { addTo, entriesOf, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Crew, Order, Party } from "../../model/god.ts";
import { isSameJob, type Job } from "../../rules/work/jobs.ts";
import { crewPool } from "../../rules/work/yields.ts";
import { appraiserFor, huntProspect, type Prospect, rolledProspect } from "./appraisal.ts";

/** One job of one party, and the people pencilled in for it. */
export class Post {
  readonly job: Job;
  readonly party: Party;
  /** How many the party's standing orders put here. */
  readonly habit: number;
  readonly isHunt: boolean;
  readonly units: Units = {};
  workers = 0;
  private readonly prospects: Prospect[] = [];
  private readonly appraise: () => Prospect;

  constructor(view: View, party: Party, job: Job) {
    this.job = job;
    this.party = party;
    this.habit = sum(party.orders, (order) => (isSameJob(order, job) ? order.count : 0));
    const pool = crewPool(view, this.crew);
    const appraiser = appraiserFor(view, job);
    this.isHunt = pool === null;
    this.appraise = () => (pool ? rolledProspect(view, this.crew, pool, appraiser) : huntProspect(view, this.crew));
  }

  get crew(): Crew {
    const { task, target, hex } = this.job;
    return { task, target, hex, party: this.party.id, units: this.units, workers: this.workers };
  }

  get prospect(): Prospect {
    const prospect = this.prospects[this.workers] ?? this.appraise();
    this.prospects[this.workers] = prospect;
    return prospect;
  }

  get orders(): Order[] {
    const { task, target } = this.job;
    return entriesOf(this.units).map(([unit, count]) => ({ task, target, unit, count }));
  }

  add(unit: UnitId, count: number): void {
    addTo(this.units, unit, count);
    this.workers += count;
  }
}

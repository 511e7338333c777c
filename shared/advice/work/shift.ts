import { TASKS } from "../../content/tasks.ts";
import { UNIT_IDS, type UnitId, type Units } from "../../content/units.ts";
import { addTo, best, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Roster } from "../../rules/work/crews.ts";
import { isGatheringSure } from "../household.ts";
import { roughHuntOdds } from "../odds.ts";
import type { Post } from "./post.ts";
import { type Larder, scoreOf } from "./score.ts";

/** Somebody is left idle only if every job open to them would do more harm than this. */
const HARMLESS = -0.01;
/** The most hunters that a hunt may be expected to cost. */
const MOST_HUNT_LOSSES = { usually: 0.15, inWant: 0.7 };
const HUNTERS = { fewest: 3, most: 6 };

interface Hand {
  party: Party;
  unit: UnitId;
  post: Post | undefined;
}

const canWork = (unit: UnitId, post: Post): boolean => TASKS[post.job.task].workers.includes(unit);

/** Places the free people of the parties that share one store, one at a time, where each does the most good. */
export class Shift {
  private readonly hands: Hand[];
  private readonly posts: readonly Post[];
  private readonly larder: Larder;
  private readonly roster: Roster;

  constructor(free: ReadonlyMap<Party, Units>, posts: readonly Post[], larder: Larder, roster: Roster) {
    this.posts = posts;
    this.larder = larder;
    this.roster = roster;
    const choices = ({ party, unit }: Hand) =>
      sum(posts, (post) => Number(post.party === party && canWork(unit, post)));
    // Those with the fewest choices pick first, and the rest fill the gaps.
    this.hands = [...free]
      .flatMap(([party, units]) =>
        UNIT_IDS.flatMap((unit) => Array.from({ length: units[unit] ?? 0 }, () => ({ party, unit, post: undefined }))),
      )
      .sort((a, b) => choices(a) - choices(b));
  }

  fill(): void {
    // Anyone can build, so specialists try their own trade first and leave the building to the foragers.
    const trades = this.posts.filter(({ job }) => job.task !== "build");
    for (const hand of this.hands) this.place(hand, TASKS.gatherFood.workers.includes(hand.unit) ? this.posts : trades);
    // The first to pick could not know what the others would bring.
    for (const hand of this.hands) this.place(hand);
  }

  /** Sends a band after boar or mammoth if it is safe and does better than the work it leaves. */
  considerHunts(view: View): void {
    for (const post of this.posts) {
      if (!post.isHunt || post.workers > 0 || this.roster.roomIn(post.job, post.party) <= 0) continue;
      const places = this.hands.map((hand) => hand.post);
      let top = { score: this.score, places };
      for (const band of this.safeBands(view, post)) {
        for (const hand of band) this.move(hand, post);
        for (const hand of this.hands) this.place(hand);
        const { score } = this;
        if (score > top.score) top = { score, places: this.hands.map((hand) => hand.post) };
        this.arrange(places);
      }
      this.arrange(top.places);
      if (top.places !== places) return;
    }
  }

  private arrange(places: readonly (Post | undefined)[]): void {
    for (const [index, hand] of this.hands.entries()) this.move(hand, places[index]);
  }

  private get score(): number {
    return scoreOf(this.posts, this.larder);
  }

  /** Where gathering often fails, a people lives by the hunt, so every size of band is weighed. */
  private safeBands(view: View, post: Post): Hand[][] {
    const livesByHunting = !isGatheringSure(view);
    const able = this.hands.filter(({ party, unit }) => party === post.party && canWork(unit, post));
    const isFeeding = (hand: Hand) => Number((hand.post?.prospect.mean.food ?? 0) > 0);
    const spare = livesByHunting || post.job.task === "huntMammoth" ? able.length : sum(able, isFeeding) + 1;
    const hunters = able.sort((a, b) => isFeeding(b) - isFeeding(a)).slice(0, Math.min(spare, HUNTERS.most));
    const mostLosses = MOST_HUNT_LOSSES[livesByHunting ? "inWant" : "usually"];
    const bands: Hand[][] = [];
    for (let size = hunters.length; size >= HUNTERS.fewest; size--) {
      const units: Units = {};
      for (const { unit } of hunters.slice(0, size)) addTo(units, unit, 1);
      if (roughHuntOdds(view, { ...post.crew, units, workers: size }).losses > mostLosses) break;
      bands.push(hunters.slice(0, size));
    }
    return livesByHunting ? bands : bands.slice(-1);
  }

  private place(hand: Hand, among = this.posts): void {
    if (hand.post?.isHunt) return;
    this.move(hand, undefined);
    const idle = this.score;
    const open = among.filter(
      (post) =>
        post.party === hand.party &&
        !post.isHunt &&
        canWork(hand.unit, post) &&
        this.roster.roomIn(post.job, post.party) > 0,
    );
    const choice = best([...open, undefined], (post) => {
      if (!post) return idle + HARMLESS;
      post.workers++;
      const { score } = this;
      post.workers--;
      return score;
    });
    this.move(hand, choice);
  }

  private move(hand: Hand, to: Post | undefined): void {
    if (hand.post) this.enlist(hand.post, hand.unit, -1);
    if (to) this.enlist(to, hand.unit, 1);
    hand.post = to;
  }

  private enlist(post: Post, unit: UnitId, count: number): void {
    post.add(unit, count);
    this.roster.take(post.job, post.party, count);
  }
}

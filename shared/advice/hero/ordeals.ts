import { scriptOf } from "../../content/ordeals.ts";
import type { View } from "../../model/game.ts";
import type { OrdealSite } from "../../model/land.ts";
import { ruleOf } from "../../rules/ordeals/kinds.ts";
import { ordealOdds } from "../../rules/ordeals/odds.ts";
import { escortOf } from "../../rules/tribe/people.ts";
import { gloryWorth, rewardWorth } from "../rewards.ts";
import { type Judge, LEVEL_WORTH } from "./stakes.ts";

const LEAST_WIN = 0.5;
/** Every ordeal in range is weighed each turn, so the odds are rougher than those shown to a player. */
export const ROUGH_RUNS = 30;

export const ordealsIn = ({ atlas, me }: View): OrdealSite[] =>
  atlas.sites.filter((site): site is OrdealSite => site.kind === "ordeal" && !me.thisTurn.sitesTried.includes(site.id));

/** What the hero can expect to gain there; nothing if the odds are poor. */
export function gainAtOrdeal({ view, mind }: Judge, { ordeal }: OrdealSite): number {
  const party = escortOf(view.me);
  const odds = party && ordealOdds(view, party, ordeal, ROUGH_RUNS);
  if (!odds?.ok || odds.value < LEAST_WIN) return 0;
  const script = scriptOf(ordeal);
  const { people = 0, ...loss } = ruleOf(ordeal.kind).risk(script);
  const prize = rewardWorth(script.reward) + LEVEL_WORTH + gloryWorth(view, script.level);
  return odds.value * prize * mind.daring - (1 - odds.value) * rewardWorth({ ...loss, units: { tribesman: people } });
}

import { POWER_REFRESH_TURNS } from "../../content/basics.ts";
import { addAll, best, combined } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Roll } from "../../model/god.ts";
import { maxPower, wondersOf } from "../../rules/tribe/effects.ts";
import { starsOf } from "../../rules/tribe/rolls.ts";
import { labourIn } from "../../rules/work/working.ts";
import { goodsIn, type Yield, yieldOf } from "../../rules/work/yields.ts";
import { RESOURCES } from "../../vocabulary/goods.ts";
import { threatsTo } from "../dealings/threats.ts";
import { isGatheringSure, turnsLeft } from "../household.ts";
import { xpFrom } from "../plan/xp.ts";
import { appraiserFor } from "../work/appraisal.ts";
import type { Demand } from "../worth.ts";
import { type Adviser, ifLegal } from "./step.ts";

/** What a star must bring in: much as a rule, and little where the Power would otherwise be lost. */
const LEAST_GAIN = { usually: 4.5, whenPlenty: 3, whenSpare: 2 };
const MOST_STARS = 2;
/** Power to keep against hunger, where gathering never fails and where it often does. */
const KEPT = { sure: 0, chancy: 1 };
const LAST_TURNS = 2;

function gainFrom(view: View, demand: Demand, roll: Roll, stars: number): number {
  if (roll.purpose.kind !== "work") return 0;
  const { crew } = roll.purpose;
  const appraise = appraiserFor(view, crew);
  const [before, after]: [Yield, Yield] = [
    yieldOf(view, crew, starsOf(roll)),
    yieldOf(view, crew, starsOf(roll) + stars),
  ];
  let gain = appraise(after) - appraise(before);
  for (const resource of RESOURCES) gain += demand.worthOf(resource, (after[resource] ?? 0) - (before[resource] ?? 0));
  return gain;
}

/** Whether the coming refresh would overflow, or the game is about to end. */
export function isPowerSpare(view: View): boolean {
  const { me, board } = view;
  const isRefreshNear = (board.turn + 1) % POWER_REFRESH_TURNS <= 1;
  return turnsLeft(view) <= LAST_TURNS || (isRefreshNear && me.power > maxPower(me) / 2);
}

export const advisePower: Adviser = (outlook) => {
  const { view } = outlook;
  const { me } = view;
  const usable = Math.min(MOST_STARS, me.power - KEPT[isGatheringSure(view) ? "sure" : "chancy"]);
  if (me.phase !== "work" || usable <= 0) return null;
  const demand = outlook.demand(combined(labourIn(view).map(({ made }) => goodsIn(made))));
  const options = me.tray.flatMap((roll) =>
    Array.from({ length: usable }, (_, index) => {
      const stars = index + 1;
      return { roll, stars, gain: gainFrom(view, demand, roll, stars) / stars };
    }),
  );
  const choice = best(options, ({ gain }) => gain);
  // What returns at the next refresh is best spent before it, and the sooner the better.
  const isPlenty = me.power > Math.ceil(maxPower(me) / 2);
  if (!choice || choice.gain < LEAST_GAIN[isPowerSpare(view) ? "whenSpare" : isPlenty ? "whenPlenty" : "usually"])
    return null;
  const { roll, stars } = choice;
  if (roll.purpose.kind !== "work") return null;
  const { crew } = roll.purpose;
  const gain = addAll(yieldOf(view, crew, starsOf(roll) + stars), yieldOf(view, crew, starsOf(roll)), -1);
  const reason = { kind: "star", stars, task: crew.task, gain } as const;
  return ifLegal(view, { type: "intervene", roll: roll.id, stars }, reason, crew.hex);
};

/** A hoarder's way: Power is spent only when it is about to go to waste. */
export const adviseSparePower: Adviser = (outlook) => (isPowerSpare(outlook.view) ? advisePower(outlook) : null);

export const adviseSummoning: Adviser = ({ view }) => {
  if (!wondersOf(view.me).includes("stoneArmy")) return null;
  const isNeeded = xpFrom(view, "fiveSoldiers") + xpFrom(view, "greatPeople") > 0 || threatsTo(view).length > 0;
  return isNeeded ? ifLegal(view, { type: "summon" }, { kind: "summon" }) : null;
};

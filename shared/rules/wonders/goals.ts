import { AGES, ageAt } from "../../content/ages.ts";
import { WARNING_XP } from "../../content/basics.ts";
import { GOALS, type GoalId, type Measure } from "../../content/goals.ts";
import { goalXp } from "../../content/rule-sets.ts";
import { FIELDS } from "../../content/technologies.ts";
import { type Counts, covers, keysOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import { rankOf } from "../growth/plots.ts";
import { knownIn } from "../research/progress.ts";
import { buildingsOf, rulesOf, wondersOf } from "../tribe/effects.ts";
import { peopleIn, soldiersIn, unitsOf } from "../tribe/people.ts";
import { allGoodsOf } from "../tribe/stores.ts";
import { type Closing, proclaim } from "./closing.ts";

/** Everything that goals count. */
export function measuresOf(god: God): Counts<Measure> {
  const units = unitsOf(god.parties);
  const ranks = god.settlements.map(rankOf);
  const learning = keysOf(FIELDS).map((field) => knownIn(god, field).length);
  return {
    tribesmen: units.tribesman ?? 0,
    population: peopleIn(units),
    trades: keysOf(units).length,
    soldiers: soldiersIn(units),
    buildings: buildingsOf(god).length,
    villages: ranks.length,
    towns: ranks.filter((rank) => rank !== "village").length,
    cities: ranks.filter((rank) => rank === "city").length,
    wonders: wondersOf(god).length,
    fieldsBegun: learning.filter((known) => known > 0).length,
    bestField: Math.max(...learning),
    technologies: god.technologies.length,
    ...allGoodsOf(god),
    ...god.deeds,
  };
}

export const goalsOfAge = (view: View): GoalId[] =>
  keysOf(GOALS).filter((goal) => GOALS[goal].age === view.me.age && goalXp(rulesOf(view), goal) > 0);

/** What a goal would pay now, since xp stops at the end of each age. */
export function xpFor(view: View, goal: GoalId): number {
  const { me, board, setup } = view;
  const isLastAge = me.age === AGES.length - 1;
  const keepsPaying = isLastAge ? rulesOf(view).finalTurns > 0 || board.lastTurn === null : setup.quick;
  const xp = goalXp(rulesOf(view), goal);
  return keepsPaying ? xp : Math.max(0, Math.min(xp, ageAt(me.age).ceiling - me.xp));
}

export function payGoals(closing: Closing): void {
  for (const draft of closing.byPriority) {
    const { me, seat } = draft;
    const measures = measuresOf(me);
    const before = me.xp;
    for (const goal of goalsOfAge(draft)) {
      if (me.goals.includes(goal) || !covers(measures, GOALS[goal].needs)) continue;
      const xp = xpFor(draft, goal);
      me.xp += xp;
      me.goals.push(goal);
      me.journal.push({ kind: "goal", goal, xp });
    }
    if (before < WARNING_XP && me.xp >= WARNING_XP) proclaim(closing, { kind: "nearVictory", seat });
    const next = AGES[me.age + 1];
    if (next && me.xp >= ageAt(me.age).ceiling && (!next.settled || me.settlements.length > 0)) {
      me.age++;
      me.deeds = {};
      me.question = { kind: "trait" };
      proclaim(closing, { kind: "age", seat, age: me.age });
    }
  }
}

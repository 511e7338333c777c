import { CLASSICAL_AGE } from "../../content/ages.ts";
import { sum } from "../../kernel/counts.ts";
import { diceBought, fieldOfStudy, isResearchOpen } from "../../rules/research/progress.ts";
import { countBuildings, rulesOf } from "../../rules/tribe/effects.ts";
import { xpFrom } from "../plan/xp.ts";
import { type Adviser, ifLegal } from "./step.ts";

const MOST_RESEARCH_DICE = 3;

/** Gold beyond the plan buys research dice, and stops buying them when it is needed again. */
export const adviseFunding: Adviser = ({ view, wishes }) => {
  const { me } = view;
  if (!isResearchOpen(view) || me.thisTurn.hasResearched || !fieldOfStudy(view)) return null;
  const isGoldCounted = me.age < CLASSICAL_AGE || xpFrom(view, "storedGold") > 0;
  const spare = isGoldCounted ? 0 : (me.stock.gold ?? 0) - sum(wishes, ({ cost }) => cost.gold ?? 0);
  const affordable = Math.floor(spare / rulesOf(view).goldPerResearchDie);
  const researchDice = Math.max(0, Math.min(MOST_RESEARCH_DICE, affordable));
  if (researchDice === diceBought(view)) return null;
  return ifLegal(view, { type: "policy", researchDice }, { kind: researchDice > diceBought(view) ? "fund" : "thrift" });
};

export const adviseCull: Adviser = ({ view }) => {
  const { stock, policy } = view.me;
  const grazing = rulesOf(view).grazersPerFarm * countBuildings(view.me, "farm");
  if (!stock.cattle || policy.cattleKept <= grazing) return null;
  return ifLegal(view, { type: "policy", cattleKept: grazing }, { kind: "cull" });
};

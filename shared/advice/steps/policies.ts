import { CLASSICAL_AGE } from "../../content/ages.ts";
import { GOALS } from "../../content/goals.ts";
import { sum } from "../../kernel/counts.ts";
import { diceBought, fieldOfStudy, isResearchOpen } from "../../rules/research/progress.ts";
import { countBuildings, hasAbility, maxPower, rulesOf } from "../../rules/tribe/effects.ts";
import { populationOf } from "../../rules/tribe/people.ts";
import { turnsLeft } from "../household.ts";
import { xpFrom } from "../plan/xp.ts";
import { type Adviser, ifLegal } from "./step.ts";

const MOST_RESEARCH_DICE = 4;
/** A people with this share of the gold for the goal that counts it goes on saving. */
const WORTH_SAVING = 0.6;

/** Gold beyond the plan buys research dice, and stops buying them when it is needed again. */
export const adviseFunding: Adviser = ({ view, mind, wishes }) => {
  const { me } = view;
  if (!isResearchOpen(view) || me.thisTurn.hasResearched || !fieldOfStudy(view)) return null;
  const gold = me.stock.gold ?? 0;
  const isCounted = xpFrom(view, "storedGold") > 0 && gold >= (GOALS.storedGold.needs.gold ?? 0) * WORTH_SAVING;
  const isSaved = isCounted || (me.age < CLASSICAL_AGE && mind.curiosity <= 1);
  const forWonder = me.goals.includes("wonder") ? 0 : (rulesOf(view).wonderCost.gold ?? 0);
  const spare = isSaved
    ? 0
    : gold -
      Math.max(
        forWonder,
        sum(wishes, ({ cost }) => cost.gold ?? 0),
      );
  const affordable = Math.floor(spare / rulesOf(view).goldPerResearchDie);
  const researchDice = Math.max(0, Math.min(Math.round(MOST_RESEARCH_DICE * mind.curiosity), affordable));
  if (researchDice === diceBought(view)) return null;
  return ifLegal(view, { type: "policy", researchDice }, { kind: researchDice > diceBought(view) ? "fund" : "thrift" });
};

/** A feast returns about what it costs if there is room for its Power, so it is held out of food that nothing needs. */
export const adviseFeast: Adviser = (outlook) => {
  const { view } = outlook;
  const { me } = view;
  if (me.phase !== "growth" || !hasAbility(me, "festivities")) return null;
  const needed = (outlook.reserve.food ?? 0) + sum(outlook.wishes, ({ cost }) => cost.food ?? 0);
  const feasts = ((me.stock.food ?? 0) - needed) / populationOf(me);
  const festivities = turnsLeft(view) > 1 && feasts >= (me.power < maxPower(me) ? 0.5 : 1.5);
  if (festivities === me.policy.festivities) return null;
  return ifLegal(view, { type: "policy", festivities }, { kind: festivities ? "feast" : "fast" });
};

export const adviseCull: Adviser = ({ view }) => {
  const { stock, policy } = view.me;
  const grazing = rulesOf(view).grazersPerFarm * countBuildings(view.me, "farm");
  if (!stock.cattle || policy.cattleKept <= grazing) return null;
  return ifLegal(view, { type: "policy", cattleKept: grazing }, { kind: "cull" });
};

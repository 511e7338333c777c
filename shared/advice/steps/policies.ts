import { CLASSICAL_AGE } from "../../content/ages.ts";
import { FIELDS, type FieldId } from "../../content/technologies.ts";
import { keysOf, sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { diceBought, fieldOfStudy, isMastered, isResearchOpen, knownIn } from "../../rules/research/progress.ts";
import { countBuildings, rulesOf } from "../../rules/tribe/effects.ts";
import { xpFrom } from "../plan/xp.ts";
import { type Adviser, ifLegal } from "./step.ts";

/** Business leads because Taxation pays for a wonder, and Science follows for Machinery. */
const FIELDS_BEST_FIRST: readonly FieldId[] = ["business", "science", "culture", "invention"];

const MOST_RESEARCH_DICE = 3;

/** One field mastered, then a start in each, then the rest: the order in which research pays xp. */
function bestField({ me }: View): FieldId | undefined {
  const open = FIELDS_BEST_FIRST.filter((field) => !isMastered(me, field));
  const furthest = open.toSorted((a, b) => (me.research[b] ?? 0) - (me.research[a] ?? 0))[0];
  const hasMastered = open.length < keysOf(FIELDS).length;
  return (hasMastered && open.find((field) => knownIn(me, field).length === 0)) || furthest;
}

export const adviseStudy: Adviser = ({ view }) => {
  const field = isResearchOpen(view) && !view.me.thisTurn.hasResearched && bestField(view);
  if (!field || field === fieldOfStudy(view)) return null;
  return ifLegal(view, { type: "policy", field }, { kind: "study", field });
};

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

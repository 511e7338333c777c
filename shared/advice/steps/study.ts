import { FIELDS, type FieldId, POINTS_PER_STAR } from "../../content/technologies.ts";
import { best, keysOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { fieldOfStudy, isMastered, isResearchOpen, knownIn, nextThreshold } from "../../rules/research/progress.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { turnsLeft } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { xpFrom } from "../plan/xp.ts";
import { type Adviser, ifLegal, type Study } from "./step.ts";

/** One field mastered, then a start in each, then the rest: the order in which research pays xp. */

const pointsIn = ({ me }: View, field: FieldId): number => me.research[field] ?? 0;

const pointsToGo = (view: View, field: FieldId): number => (nextThreshold(view, field) ?? 0) - pointsIn(view, field);

function changeFrom({ view, mind }: Outlook, current: FieldId): Study | null {
  const { me, briefing } = view;
  const open = mind.fields.filter((field) => !isMastered(me, field));
  const study = (field: FieldId, aim: Study["aim"]): Study => ({
    kind: "study",
    field,
    aim,
    toGo: pointsToGo(view, field),
  });
  const hasMastered = open.length < keysOf(FIELDS).length;
  const unbegun = hasMastered ? open.filter((field) => knownIn(me, field).length === 0) : [];
  if (unbegun.includes(current)) return null;
  const isAtPause = pointsIn(view, current) === 0 || briefing.report.some(({ kind }) => kind === "discovered");
  const fresh = best(unbegun, (field) => pointsIn(view, field));
  if (fresh) return isAtPause || pointsToGo(view, fresh) < pointsToGo(view, current) ? study(fresh, "breadth") : null;
  const furthest = best(open, (field) => pointsIn(view, field));
  if (!furthest || furthest === current || !isAtPause) return null;
  if (pointsIn(view, furthest) === 0) return furthest === mind.fields[0] ? study(furthest, "first") : null;
  // Once a field is mastered, only a nearer discovery is worth a change.
  const pays = hasMastered ? pointsToGo(view, furthest) < pointsToGo(view, current) : true;
  return pays ? study(furthest, hasMastered ? "nearest" : "mastery") : null;
}

export const adviseStudy: Adviser = (outlook) => {
  const { view } = outlook;
  const current = isResearchOpen(view) && !view.me.thisTurn.hasResearched && fieldOfStudy(view);
  const study = current && changeFrom(outlook, current);
  return study ? ifLegal(view, { type: "policy", field: study.field }, study) : null;
};

/** Whether the next discovery in a field would meet a goal. */
export function isDiscoveryGlorious(view: View, field: FieldId): boolean {
  const isLast = nextThreshold(view, field) === rulesOf(view).researchThresholds.at(-1);
  const unbegun = keysOf(FIELDS).filter((other) => knownIn(view.me, other).length === 0);
  return (
    (isLast && xpFrom(view, "wholeField") > 0) ||
    (unbegun.length === 1 && unbegun[0] === field && xpFrom(view, "everyField") > 0)
  );
}

/** On the last turn, a discovery that meets a goal is worth all the Power that it takes. */
export const adviseInsight: Adviser = ({ view }) => {
  const roll = turnsLeft(view) === 1 ? view.me.tray.find(({ purpose }) => purpose.kind === "research") : undefined;
  if (roll?.purpose.kind !== "research" || !isDiscoveryGlorious(view, roll.purpose.field)) return null;
  const stars = Math.ceil(pointsToGo(view, roll.purpose.field) / POINTS_PER_STAR);
  return stars > 0 ? ifLegal(view, { type: "intervene", roll: roll.id, stars }, { kind: "insight" }) : null;
};

import { FIELDS, type FieldId } from "../../content/technologies.ts";
import { best, keysOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { fieldOfStudy, isMastered, isResearchOpen, knownIn, nextThreshold } from "../../rules/research/progress.ts";
import { type Adviser, ifLegal, type Study } from "./step.ts";

/** One field mastered, then a start in each, then the rest: the order in which research pays xp. */

/** Business leads because Taxation pays for a wonder, and Science follows for Machinery. */
const FIELDS_BEST_FIRST: readonly FieldId[] = ["business", "science", "culture", "invention"];

const pointsIn = ({ me }: View, field: FieldId): number => me.research[field] ?? 0;

const pointsToGo = (view: View, field: FieldId): number => (nextThreshold(view, field) ?? 0) - pointsIn(view, field);

function changeFrom(view: View, current: FieldId): Study | null {
  const { me, briefing } = view;
  const open = FIELDS_BEST_FIRST.filter((field) => !isMastered(me, field));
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
  if (pointsIn(view, furthest) === 0) return furthest === "business" ? study(furthest, "gold") : null;
  // Once a field is mastered, only a nearer discovery is worth a change.
  const pays = hasMastered ? pointsToGo(view, furthest) < pointsToGo(view, current) : true;
  return pays ? study(furthest, hasMastered ? "nearest" : "mastery") : null;
}

export const adviseStudy: Adviser = ({ view }) => {
  const current = isResearchOpen(view) && !view.me.thisTurn.hasResearched && fieldOfStudy(view);
  const study = current && changeFrom(view, current);
  return study ? ifLegal(view, { type: "policy", field: study.field }, study) : null;
};

import {
  DISCOVERIES_AT_THRESHOLD,
  FIELDS,
  type FieldId,
  POINTS_PER_STAR,
  TECHNOLOGIES,
  type TechnologyId,
} from "../../content/technologies.ts";
import { addTo, keysOf } from "../../kernel/counts.ts";
import { shuffled, streamFor } from "../../kernel/random.ts";
import type { Draft, View } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import { rulesOf, withPowerGrowth } from "../tribe/effects.ts";
import { extraDice, type Pool, poolFor } from "../tribe/pools.ts";
import { rollIntoTray, starsOf } from "../tribe/rolls.ts";

export const technologiesIn = (field: FieldId): TechnologyId[] =>
  keysOf(TECHNOLOGIES).filter((id) => TECHNOLOGIES[id].field === field);

export const knownIn = (god: God, field: FieldId): TechnologyId[] =>
  god.technologies.filter((id) => TECHNOLOGIES[id].field === field);

export const isMastered = (god: God, field: FieldId): boolean =>
  knownIn(god, field).length === technologiesIn(field).length;

export const isResearchOpen = (view: View): boolean => view.me.age >= rulesOf(view).researchAge;

/** The chosen field, or the next one once that is mastered. */
export const fieldOfStudy = ({ me }: View): FieldId | undefined =>
  [me.policy.field, ...keysOf(FIELDS)].find((field) => !isMastered(me, field));

export const nextThreshold = (view: View, field: FieldId): number | undefined =>
  rulesOf(view).researchThresholds.find((points) => points > (view.me.research[field] ?? 0));

export const diceBought = (view: View): number =>
  Math.min(view.me.policy.researchDice, Math.floor((view.me.stock.gold ?? 0) / rulesOf(view).goldPerResearchDie));

export const researchPool = (view: View): Pool =>
  poolFor(view, "research", diceBought(view) > 0 ? [extraDice("Bought with gold", diceBought(view))] : []);

export function rollResearch(draft: Draft): void {
  const { me } = draft;
  const field = fieldOfStudy(draft);
  me.thisTurn.hasResearched = true;
  if (!field || !isResearchOpen(draft) || me.parties.length === 0) return;
  const pool = researchPool(draft);
  addTo(me.stock, "gold", -diceBought(draft) * rulesOf(draft).goldPerResearchDie);
  addResearch(draft, field, starsOf(rollIntoTray(draft, { kind: "research", field }, pool, "research")));
}

export function addResearch(draft: Draft, field: FieldId, stars: number): void {
  const before = draft.me.research[field] ?? 0;
  const after = before + stars * POINTS_PER_STAR;
  addTo(draft.me.research, field, after - before);
  for (const [index, points] of rulesOf(draft).researchThresholds.entries()) {
    if (before < points && after >= points)
      discover(draft, technologiesIn(field), DISCOVERIES_AT_THRESHOLD[index] ?? 0);
  }
}

/** Each people has its own secret order of discovery, so no choice of timing changes what comes next. */
export function discover(draft: Draft, among: readonly TechnologyId[], count: number): void {
  if (count === 0) return;
  const { me } = draft;
  const order = shuffled(streamFor(draft.world.secret, draft.seat, "discoveries"), keysOf(TECHNOLOGIES));
  for (const technology of order.filter((id) => among.includes(id) && !me.technologies.includes(id)).slice(0, count)) {
    withPowerGrowth(me, () => me.technologies.push(technology));
    me.journal.push({ kind: "discovered", technology });
    draft.sealed = true;
  }
}

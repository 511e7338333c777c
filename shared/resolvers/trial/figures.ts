import { entriesOf, sum } from "../../kernel/counts.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import {
  ACTIONS,
  type Approach,
  type ArtEffect,
  NATURE_DICE,
  type Source,
  TRIGGER_RESPONSES,
} from "../../vocabulary/trials.ts";
import type { Aid, Awakened, NatureCheck, Seeker, Trial } from "./types.ts";

/** What follows from the state of a trial. Nothing here changes it. */

export const CONDITION_PENALTY = 2;
export const TRIGGER_VALUE = 5;
/** A pass by this much lowers the Challenge Values that follow. */
export const WIDE_MARGIN = { usual: 5, momentum: 2 };

export const hasArt = ({ arts }: Seeker, kind: ArtEffect["kind"]): boolean =>
  arts.some(({ effect }) => effect.kind === kind);

export const sourceDie = ({ natures, hits }: Pick<Seeker, "natures" | "hits">, source: Source): number =>
  Math.max(NATURE_DICE.least, natures[source] - (hits[source] ?? 0) * NATURE_DICE.step);

export const approachesAt = ({ scenario, at }: Trial): readonly Approach[] => scenario.challenges[at]?.approaches ?? [];

export const valueNow = ({ shift }: Trial, { value }: Approach): number =>
  Math.max(Math.ceil(value / 2), value + shift);

export const marginOf = (seeker: Seeker): number => WIDE_MARGIN[hasArt(seeker, "momentum") ? "momentum" : "usual"];

export const failuresIn = ({ attempts }: Trial): number =>
  attempts.filter(({ result }) => result === "failed" || result === "balked").length;

export const spareOf = ({ scenario, seeker }: Trial): number => scenario.spare + Number(hasArt(seeker, "patience"));

export const costOf = (seeker: Seeker, { cost = {} }: Approach): Goods =>
  hasArt(seeker, "haggle") ? Object.fromEntries(entriesOf(cost).map(([good, n]) => [good, Math.ceil(n / 2)])) : cost;

export const usesLeft = ({ attempts }: Trial, { id, tier, durability }: Aid): number =>
  durability === 0
    ? 0
    : tier - attempts.filter((one) => one.result !== "balked" && Object.values(one.awakened).includes(id)).length;

export const isCrossed = ({ trigger }: Aid, { tags }: Approach): boolean =>
  trigger !== null && tags.includes(trigger.against);

export const appliesTo = (aid: Aid, approach: Approach): boolean =>
  aid.durability !== 0 && !isCrossed(aid, approach) && aid.tags.some((tag) => approach.tags.includes(tag));

/** The Source that is rolled, and that takes the Hit. */
export function sourceFor(seeker: Seeker, approach: Approach): Source {
  let { source } = ACTIONS[approach.action];
  for (const { effect } of seeker.arts) {
    if (effect.kind !== "standIn" || effect.for !== source) continue;
    if (sourceDie(seeker, effect.source) > sourceDie(seeker, source)) source = effect.source;
  }
  return source;
}

const penaltyTo = ({ conditions }: Seeker, source: Source): number =>
  conditions.includes(source) ? -CONDITION_PENALTY : 0;

/** All that is added to a check, by name. A Condition has none. */
export function bonusesTo(seeker: Seeker, approach: Approach): { name: string | null; add: number }[] {
  return [
    ...seeker.aids.filter((aid) => appliesTo(aid, approach)).map(({ name, bonus }) => ({ name, add: bonus })),
    ...seeker.arts.map(({ name, effect }) => ({
      name,
      add: effect.kind === "knack" && approach.tags.includes(effect.tag) ? effect.add : 0,
    })),
    { name: null, add: penaltyTo(seeker, sourceFor(seeker, approach)) },
  ].filter(({ add }) => add !== 0);
}

export function checkFor(trial: Trial, approach: Approach, awakened: Awakened): NatureCheck {
  const { seeker } = trial;
  const source = sourceFor(seeker, approach);
  const step = (aid: string | undefined) => (aid === undefined ? 0 : NATURE_DICE.step);
  return {
    source,
    sizes: [
      sourceDie(seeker, source) + step(awakened.flourishSource),
      seeker.natures[ACTIONS[approach.action].response] + step(awakened.flourishResponse),
    ],
    blooms: [awakened.bloomSource !== undefined, awakened.bloomResponse !== undefined],
    hones: awakened.hone === undefined ? 0 : 1 + Number(hasArt(seeker, "keenHone")),
    bonus: sum(bonusesTo(seeker, approach), ({ add }) => add),
    needed: valueNow(trial, approach),
  };
}

/** The check to be passed first, against the strongest Trigger that an approach crosses. */
export function qualmAt(seeker: Seeker, approach: Approach): { name: string; check: NatureCheck } | null {
  const [aid] = seeker.aids.filter((one) => isCrossed(one, approach)).sort((one, other) => other.tier - one.tier);
  if (!aid?.trigger || hasArt(seeker, "resolve")) return null;
  const check: NatureCheck = {
    source: "mental",
    sizes: [sourceDie(seeker, "mental"), seeker.natures[TRIGGER_RESPONSES[aid.trigger.kind]]],
    blooms: [false, false],
    hones: 0,
    bonus: penaltyTo(seeker, "mental"),
    needed: TRIGGER_VALUE * aid.tier,
  };
  return { name: aid.name, check };
}

export function harmTo({ seeker, attempts }: Trial, source: Source): "hit" | "condition" | "shrugged" {
  if (hasArt(seeker, "shrug") && !attempts.some(({ harm }) => harm?.kind === "shrugged")) return "shrugged";
  return sourceDie(seeker, source) === NATURE_DICE.least ? "condition" : "hit";
}

/** The failed roll that the god may still bend. */
export function pendingRoll({ attempts, ending }: Trial) {
  const last = attempts.at(-1);
  return !ending && last?.result === null ? last.rolls.at(-1) : undefined;
}

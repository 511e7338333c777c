import { type Affinity, type DamageType, rivalOf, type Side, type Status } from "../../vocabulary/fabula/basics.ts";
import { knowledgeOf, note } from "./knowledge.ts";
import { affinityOf, afterAffinity, inCrisis, perkOf } from "./stats.ts";
import type { Combatant, Conflict, HeldBoon } from "./types.ts";

const MOST_SUPERIORITY = 5;
export const MAXIMA = { hp: "maxHp", mp: "maxMp", ip: "maxIp" } as const;

/** A point first cancels one of the other side's. */
export function gainSuperiority(conflict: Conflict, side: Side): void {
  const next = conflict.superiority + (side === "heroes" ? 1 : -1);
  if (!conflict.settings.superiority || Math.abs(next) > MOST_SUPERIORITY) return;
  conflict.superiority = next;
  conflict.log.push({ kind: "superiority", side });
}

export function gainFabula(conflict: Conflict, hero: Combatant, amount: number): void {
  if (hero.role !== "hero") return;
  hero.points += amount;
  conflict.log.push({ kind: "fabula", who: hero.id, amount });
}

export function recover(conflict: Conflict, who: Combatant, pool: keyof typeof MAXIMA, amount: number): void {
  const gained = Math.min(amount, who[MAXIMA[pool]] - who[pool]);
  who[pool] += gained;
  if (pool === "hp") who.wounds -= gained;
  // What a foe really regains would tell how many MP it had spent.
  const shown = who.side === "foes" && pool !== "hp" ? amount : gained;
  if (shown > 0) conflict.log.push({ kind: "recover", who: who.id, pool, amount: shown });
}

function wound(conflict: Conflict, who: Combatant, amount: number): void {
  const wasInCrisis = inCrisis(who);
  const endures = amount >= who.hp && who.hp > 0 && perkOf(who, "endure") > 0 && !who.used.includes("endure");
  const lost = Math.min(amount, who.hp - (endures ? 1 : 0));
  who.hp -= lost;
  // Counting only the HP that were left would give away the maximum.
  who.wounds += endures ? lost : amount;
  if (endures) {
    who.used.push("endure");
    conflict.log.push({ kind: "feat", who: who.id, feat: "endures" });
  }
  if (!wasInCrisis && inCrisis(who) && who.hp > 0) conflict.log.push({ kind: "crisis", who: who.id });
}

/** HP given up as a price, which no affinity changes. */
export function payHp(conflict: Conflict, who: Combatant, amount: number): void {
  if (amount === 0) return;
  conflict.log.push({ kind: "lose", who: who.id, pool: "hp", amount });
  wound(conflict, who, amount);
}

export interface Harm {
  taken: number;
  affinity: Affinity;
}

/** All damage passes through here, whatever its source. */
export function dealDamage(conflict: Conflict, target: Combatant, amount: number, type: DamageType): Harm {
  const isSheltered = conflict.combatants.some((ally) => ally.covering === target.id && perkOf(ally, "bodyguard") > 0);
  const affinity = affinityOf(isSheltered ? { ...target, guarding: true } : target, type);
  const change = afterAffinity(amount - perkOf(target, "softens"), affinity);
  const taken = Math.max(0, change);
  note(knowledgeOf(conflict, target).tested, type);
  conflict.log.push({ kind: "damage", who: target.id, amount: taken, type, affinity });
  if (change < 0) recover(conflict, target, "hp", -change);
  if (taken > 0) wound(conflict, target, taken);
  if (taken > 0 && target.hp > 0) recover(conflict, target, "mp", perkOf(target, "mindOnHurt"));
  if (affinity === "immune" || affinity === "absorbs") gainSuperiority(conflict, target.side);
  return { taken, affinity };
}

/** A blow that nobody aims at several targets, such as thorns: a vulnerability earns its point at once. */
export function dealStrayDamage(conflict: Conflict, target: Combatant, amount: number, type: DamageType): void {
  const { affinity } = dealDamage(conflict, target, amount, type);
  if (affinity === "vulnerable") gainSuperiority(conflict, rivalOf(target.side));
}

export function inflict(conflict: Conflict, target: Combatant, status: Status): void {
  if (target.statuses.includes(status)) return;
  const isImmune = target.immunities.includes(status);
  if (isImmune) note(knowledgeOf(conflict, target).shrugged, status);
  else target.statuses.push(status);
  conflict.log.push({ kind: "status", who: target.id, status, change: isImmune ? "shrugged" : "gained" });
}

export function cure(conflict: Conflict, target: Combatant, cured: readonly Status[]): void {
  for (const status of target.statuses) {
    if (cured.includes(status)) conflict.log.push({ kind: "status", who: target.id, status, change: "cured" });
  }
  target.statuses = target.statuses.filter((status) => !cured.includes(status));
}

export function endBoons(conflict: Conflict, who: Combatant, ends: (boon: HeldBoon) => boolean): void {
  if (!who.boons.some(ends)) return;
  for (const { name } of who.boons.filter(ends)) conflict.log.push({ kind: "boon", who: who.id, name, gained: false });
  who.boons = who.boons.filter((boon) => !ends(boon));
}

import { isFumble, POWER_BONUS, resultOf, succeeds } from "./checks.ts";
import type { ConflictChoice } from "./schema.ts";
import type { Combatant, Roll } from "./types.ts";

export const SUCCESS_AT_COST = "successAtCost";

/** The HP that success at a cost takes. */
export const priceOfSuccess = ({ maxHp }: Combatant): number => Math.ceil(maxHp / 4);

/** How far a roll is from the nearest target that it misses; 0 if it misses none. */
export function shortfallOf({ check, needed }: Roll): number {
  const missed = needed.filter((total) => !succeeds(check, total));
  return missed.length === 0 ? 0 : Math.max(1, Math.min(...missed) - resultOf(check));
}

/** The choices that could still turn a miss into a hit. With none, the conflict does not stop to ask. */
export function rescuesFor(roll: Roll, actor: Combatant, power: number, successAtCost: boolean): ConflictChoice[] {
  const gap = shortfallOf(roll);
  if (gap === 0 || isFumble(roll.check)) return [];
  const rescues: ConflictChoice[] = [];
  if (actor.points > 0 && actor.traits.length > 0) {
    for (const reroll of ["first", "second", "both"] as const) rescues.push({ kind: "trait", reroll });
  }
  let bestBond = 0;
  for (const bond of actor.points > 0 && !roll.bonded ? actor.bonds : []) {
    bestBond = Math.max(bestBond, bond.feelings.length);
    if (bond.feelings.length + power * POWER_BONUS >= gap) rescues.push({ kind: "bond", with: bond.with });
  }
  if (power > 0 && bestBond + power * POWER_BONUS >= gap) rescues.push({ kind: "power" });
  const canPay = actor.role === "hero" && actor.hp > priceOfSuccess(actor) && !actor.used.includes(SUCCESS_AT_COST);
  if (successAtCost && canPay) rescues.push({ kind: "cost" });
  return rescues;
}

/** The best use of one point: a Bond that is enough, or else a reroll of whichever dice are below their average. */
export function bestInvocation(roll: Roll, actor: Combatant): ConflictChoice {
  const gap = shortfallOf(roll);
  const bond = roll.bonded ? undefined : actor.bonds.find(({ feelings }) => feelings.length >= gap);
  if (bond) return { kind: "bond", with: bond.with };
  const { faces, sizes } = roll.check;
  const [first, second] = [(sizes[0] + 1) / 2 - faces[0], (sizes[1] + 1) / 2 - faces[1]];
  return { kind: "trait", reroll: first > 0 && second > 0 ? "both" : first >= second ? "first" : "second" };
}

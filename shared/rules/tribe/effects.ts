import { BUILDINGS, type BuildingId, TEMPLES_THAT_ADD_POWER } from "../../content/buildings.ts";
import { INVENTIONS } from "../../content/inventions.ts";
import { RITES } from "../../content/rites.ts";
import { giftOf, RULE_SETS, type RuleSet } from "../../content/rule-sets.ts";
import { TECHNOLOGIES } from "../../content/technologies.ts";
import { WONDERS, type WonderId } from "../../content/wonders.ts";
import { sum } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { God, Structure } from "../../model/god.ts";
import type { Ability, Effect, Quantity } from "../../vocabulary/effects.ts";

export const rulesOf = (view: Pick<View, "setup">): RuleSet => RULE_SETS[view.setup.rules];

export const buildingsOf = (god: God): Structure[] => god.settlements.flatMap(({ buildings }) => buildings);

export const countBuildings = (god: God, kind: BuildingId): number =>
  sum(god.settlements, ({ buildings }) => sum(buildings, (building) => (building.kind === kind ? 1 : 0)));

export const wondersOf = (god: God): WonderId[] => god.settlements.flatMap(({ wonders }) => wonders);

/** Visits every effect that a god has earned, with the name of its source. */
export function eachEffect(god: God, visit: (effect: Effect, source: string) => void): void {
  const offer = ({ name, effects }: { name: string; effects?: readonly Effect[] }) => {
    if (effects) for (const effect of effects) visit(effect, name);
  };
  for (const id of god.technologies) offer(TECHNOLOGIES[id]);
  for (const id of god.inventions) offer(INVENTIONS[id]);
  for (const { rite } of god.blessings) {
    const { name, working } = RITES[rite];
    if (working.kind === "bless") offer({ name, effects: working.effects });
  }
  for (const { wonders, buildings } of god.settlements) {
    for (const id of wonders) offer(WONDERS[id]);
    for (const { kind } of buildings) offer(BUILDINGS[kind]);
  }
}

/** The same, with what the rule set gives to everyone and to this race. */
export function eachEffectIn(view: View, visit: (effect: Effect, source: string) => void): void {
  const { name, effects } = rulesOf(view);
  const gift = giftOf(rulesOf(view), view.me.race);
  eachEffect(view.me, visit);
  if (gift) for (const effect of gift.effects) visit(effect, gift.name);
  for (const effect of effects) visit(effect, `${name} rules`);
}

export function quantityOf(god: God, quantity: Quantity): number {
  let total = 0;
  eachEffect(god, (effect) => {
    if (effect.kind === "quantity" && effect.of === quantity) total += effect.add;
  });
  return total;
}

export function hasAbility(god: God, ability: Ability): boolean {
  let found = false;
  eachEffect(god, (effect) => {
    if (effect.kind === "ability" && effect.ability === ability) found = true;
  });
  return found;
}

export const maxLife = (god: God): number => god.life + quantityOf(god, "life");

export function maxPower(god: God): number {
  const temples = countBuildings(god, "temple");
  return god.innatePower + quantityOf(god, "power") + TEMPLES_THAT_ADD_POWER.filter((at) => temples >= at).length;
}

/** Returns how much of it there was room for. */
export function regainPower(god: God, amount: number): number {
  const gained = Math.min(amount, maxPower(god) - god.power);
  god.power += gained;
  return gained;
}

/** Makes a change that may raise the limit of Power; the new points come filled. */
export function withPowerGrowth(god: God, change: () => void): void {
  const before = maxPower(god);
  change();
  god.power += maxPower(god) - before;
}

import { entriesOf } from "../../shared/kernel/counts.ts";
import type { HeldBoon } from "../../shared/resolvers/fabula/types.ts";
import type { Perk } from "../../shared/vocabulary/fabula/perks.ts";
import { ATTRIBUTE_NAMES } from "./hero.ts";
import { listOf, signed } from "./words.ts";

type Phrase = (amount: number) => string;

const bonus =
  (to: string): Phrase =>
  (amount) =>
    `${signed(amount)} ${to}`;
const die =
  (attribute: string): Phrase =>
  (sizes) =>
    `${sizes > 0 ? "a larger" : "a smaller"} ${attribute} die`;

/** The perks that a boon can carry. The rest belong to skills and gear, which have words of their own. */
export const PERK_PHRASES: Partial<Record<Perk, Phrase>> = {
  dexterity: die(ATTRIBUTE_NAMES.dexterity),
  insight: die(ATTRIBUTE_NAMES.insight),
  might: die(ATTRIBUTE_NAMES.might),
  willpower: die(ATTRIBUTE_NAMES.willpower),
  checks: bonus("to checks"),
  accuracy: bonus("to hit"),
  melee: bonus("to hit in melee"),
  ranged: bonus("to hit at range"),
  magic: bonus("to hit with spells"),
  study: bonus("to Study"),
  cunning: bonus("to Hinder and Objective"),
  defense: bonus("Defense"),
  magicDefense: bonus("Magic Defense"),
  defenseFloor: (least) => `Defense at least ${least}`,
  magicDefenseFloor: (least) => `Magic Defense at least ${least}`,
  damage: bonus("damage"),
  spellDamage: bonus("spell damage"),
  crisisDamage: bonus("damage in Crisis"),
  healing: bonus("HP from healing spells"),
  softens: (amount) => `${signed(-amount)} damage taken`,
  deflect: (amount) => `${signed(-amount)} to ranged attacks by the other side`,
  thorns: (damage) => `${damage} dark damage to melee attackers`,
  counter: () => "answers a melee miss with a free attack",
  endure: () => "stays at 1 HP once, instead of falling",
  merged: () => "merged with an Arcanum",
  flying: () => "flies",
  hindered: () => "cannot fly or move",
  taunted: () => "must aim at the taunter",
};

const durationText = (until: HeldBoon["until"]): string =>
  until === "scene" ? "for the whole conflict" : until === "check" ? "for one check" : `to the end of round ${until}`;

export function boonText({ perks, resists, imbues, until }: HeldBoon): string {
  const effects = [
    ...entriesOf(perks).flatMap(([perk, amount]) => PERK_PHRASES[perk]?.(amount) ?? []),
    ...(resists.length > 0 ? [`resists ${listOf(resists)}`] : []),
    ...(imbues ? [`attacks deal ${imbues} damage`] : []),
  ];
  return [...effects, durationText(until)].join(", ");
}

import { RACES, type RaceId } from "../../content/races.ts";
import { ROLL_TRAITS, TRAITS, type TraitId } from "../../content/traits.ts";
import { best, sum } from "../../kernel/counts.ts";
import type { DicePool } from "../../kernel/odds.ts";
import type { View } from "../../model/game.ts";
import type { Effect, RollId, Stat } from "../../vocabulary/effects.ts";
import { eachEffectIn, rulesOf } from "./effects.ts";

export interface PoolPart {
  source: string;
  dice: number;
  free: number;
}

/** A pool that can explain itself. */
export interface Pool extends DicePool {
  parts: PoolPart[];
}

export interface Folk {
  race: RaceId;
  traits: readonly TraitId[];
}

const STAT_NAMES: Record<Stat, string> = { might: "Might", agility: "Agility", wisdom: "Wisdom" };

export const extraDice = (source: string, dice: number): PoolPart => ({ source, dice, free: 0 });

const diceIn = (parts: PoolPart[]): number => sum(parts, ({ dice }) => dice);

const statPart = (folk: Folk, stat: Stat): PoolPart => extraDice(STAT_NAMES[stat], RACES[folk.race][stat]);

const traitParts = (folk: Folk, traits: readonly TraitId[]): PoolPart[] =>
  traits.filter((trait) => folk.traits.includes(trait)).map((trait) => extraDice(TRAITS[trait].name, 1));

const skillParts = (folk: Folk, traits: readonly [TraitId, ...TraitId[]]): PoolPart[] => [
  statPart(folk, TRAITS[traits[0]].stat),
  ...traitParts(folk, traits),
];

/** The dice of a people's stat and traits alone. */
export const skillDice = (folk: Folk, traits: readonly [TraitId, ...TraitId[]]): number =>
  diceIn(skillParts(folk, traits));

function baseParts(view: View, roll: RollId): PoolPart[] {
  const { me } = view;
  const rules = rulesOf(view);
  if (roll === "build") {
    const stats: Stat[] = ["might", "wisdom", "agility"];
    if (rules.buildByBestStats) stats.sort((a, b) => RACES[me.race][b] - RACES[me.race][a]);
    return [...stats.slice(0, 2).map((stat) => statPart(me, stat)), ...traitParts(me, ROLL_TRAITS.build)];
  }
  const usual = skillParts(me, ROLL_TRAITS[roll]);
  if (roll !== "gatherResources" || !rules.gatherByStrength) return usual;
  return best([usual, skillParts(me, ["strength"])], diceIn) ?? usual;
}

export function poolFor(view: View, roll: RollId, extras: PoolPart[] = []): Pool {
  const rules = rulesOf(view);
  const parts = baseParts(view, roll);
  const add = (effect: Effect, source: string) => {
    if (effect.kind === "dice" && effect.roll === roll) parts.push(extraDice(source, effect.add));
    if (effect.kind === "stars" && effect.roll === roll) parts.push({ source, dice: 0, free: effect.add });
  };
  eachEffectIn(view, add);
  const isGathering = roll === "gatherFood" || roll === "gatherResources";
  const excess = isGathering && rules.maxGatheringDice !== null ? diceIn(parts) - rules.maxGatheringDice : 0;
  if (excess > 0) parts.push(extraDice("Limit on gathering", -excess));
  parts.push(...extras);
  return { dice: diceIn(parts), free: sum(parts, ({ free }) => free), parts };
}

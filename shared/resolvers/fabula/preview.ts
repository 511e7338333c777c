import { sum } from "../../kernel/counts.ts";
import type { Affinity, AttributePair, DamageType } from "../../vocabulary/fabula/basics.ts";
import type { Cost, DamageEffect, Move } from "../../vocabulary/fabula/moves.ts";
import { type Chances, chancesOf, type Spread } from "./chances.ts";
import { type Pair, POWER_BONUS, succeeds, supportBonus } from "./checks.ts";
import { checkBonus, costOf, damageType, dieAdded, flatDamage, recovery } from "./figures.ts";
import { nextTier } from "./knowledge.ts";
import { legalTargets, movesOpenTo, needsTargets } from "./legality.ts";
import { priceOfSuccess } from "./rescues.ts";
import type { Act, ConflictChoice } from "./schema.ts";
import { affinityOf, afterAffinity, bondWith, diceOf } from "./stats.ts";
import type { Combatant, Roll } from "./types.ts";
import { type ConflictView, ownIn, type Seen, seenIn } from "./view.ts";

/** What stands in for an unknown defence, and for the total that an opposed roll asks. */
const TYPICAL_DEFENCE = 9;
const TYPICAL_OPPOSITION = 10;

export interface DamagePreview extends Spread {
  type: DamageType;
  /** Null if unknown: the figures then suppose no affinity. Absorbed damage is negative. */
  affinity: Affinity | null;
}

export interface TargetPreview {
  id: string;
  chance: number;
  /** The total that it takes. Null if there is no roll or the total is unknown. */
  needed: number | null;
  /** The chance rests on a typical foe, for want of this one's numbers. */
  estimated: boolean;
  damage: DamagePreview | null;
  healing: number;
}

export interface Preview {
  cost: Required<Cost> & { power: number };
  dice: { attributes: AttributePair; sizes: Pair; bonus: number } | null;
  /** Two weapons give two entries, one for each blow. */
  targets: TargetPreview[];
}

export function knownNeed(view: ConflictView, move: Move, target: Seen): number | null {
  const against = move.check?.against ?? "opposed";
  if (typeof against === "number") return against;
  if (against === "opposed") return null;
  if (against === "open") return nextTier(target.study);
  const defence = target[against];
  return defence === null ? null : defence + (view.settings.tactical ? 1 : 0);
}

export function bonusIn(view: ConflictView, actor: Combatant, move: Move): number {
  let deflection = 0;
  for (const { side, out, deflect } of view.seen) if (side !== actor.side && out === null) deflection += deflect;
  return checkBonus(actor, move, deflection);
}

/** Null for a move that cannot miss. */
export function chancesAgainst(
  view: ConflictView,
  actor: Combatant,
  move: Move,
  target: Seen,
  bonus: number,
): Chances | null {
  if (!move.check) return null;
  const guess =
    move.check.against === "opposed" ? TYPICAL_OPPOSITION : TYPICAL_DEFENCE + Number(view.settings.tactical);
  return chancesOf(diceOf(actor, move.check.attributes), (knownNeed(view, move, target) ?? guess) - bonus);
}

export interface Aim {
  actor: Combatant;
  move: Move;
  option: string | null;
  target: Seen;
  chances: Chances | null;
}

export function damagePreview(view: ConflictView, aim: Aim, effect: DamageEffect): DamagePreview {
  const { actor, move, option, target, chances } = aim;
  const type = damageType(actor, move, effect, option);
  const affinity = affinityOf(target, type);
  const flat = flatDamage(actor, move, effect, target.statuses.length) - target.softens;
  const die = dieAdded(effect, view.settings.tactical);
  const added = die && chances?.[die];
  return {
    type,
    affinity: target.tested.includes(type) ? affinity : null,
    least: afterAffinity(flat + (added?.least ?? 0), affinity),
    most: afterAffinity(flat + (added?.most ?? 0), affinity),
    mean: afterAffinity(flat + (added?.mean ?? 0) + (added ? 0.5 : 0), affinity),
  };
}

const NO_COST = { hp: 0, mp: 0, ip: 0, points: 0, power: 0 };

/** What a legal choice would cost and is likely to do, from the view alone. */
export function previewChoice(view: ConflictView, choice: ConflictChoice): Preview {
  if (choice.kind === "act") return previewAct(view, choice);
  const { prompt } = view;
  const actor = prompt?.kind === "roll" ? ownIn(view, prompt.actor) : undefined;
  if (prompt?.kind === "roll" && actor) return previewRescue(actor, prompt.roll, choice);
  return { cost: { ...NO_COST, points: choice.kind === "escape" ? 1 : 0 }, dice: null, targets: [] };
}

function previewAct(view: ConflictView, act: Act): Preview {
  const actor = ownIn(view, act.actor);
  const move = actor && movesOpenTo(view, actor).find(({ id }) => id === act.move);
  if (!actor || !move) return { cost: NO_COST, dice: null, targets: [] };
  const targets = needsTargets(move)
    ? act.targets.flatMap((id) => seenIn(view, id) ?? [])
    : legalTargets(view, actor, move);
  const helpers = view.own.filter(({ id }) => act.helpers?.includes(id));
  const help = supportBonus(helpers.map((helper) => bondWith(helper, actor)));
  const blow = (used: Move, target: Seen, bonus: number): TargetPreview => {
    const chances = chancesAgainst(view, actor, used, target, bonusIn(view, actor, used) + bonus);
    const needed = knownNeed(view, used, target);
    const damage = used.effects.find((effect) => effect.kind === "damage");
    const aim = { actor, move: used, option: act.option ?? null, target, chances };
    return {
      id: target.id,
      chance: chances?.success ?? 1,
      needed,
      estimated: chances !== null && needed === null,
      damage: damage ? damagePreview(view, aim, damage) : null,
      healing: sum(used.effects, (effect) =>
        effect.kind === "recover" && effect.pool === "hp"
          ? recovery(actor, used, "hp", effect.amount, targets.length)
          : 0,
      ),
    };
  };
  const { check, second } = move;
  const blows = (second ? targets.slice(0, 1) : targets).map((target) => blow(move, target, help));
  if (second) blows.push(...targets.slice(-1).map((target) => blow(second, target, 0)));
  return {
    cost: { ...costOf(actor, move, targets.length), power: 0 },
    dice: check
      ? {
          attributes: check.attributes,
          sizes: diceOf(actor, check.attributes),
          bonus: bonusIn(view, actor, move) + help,
        }
      : null,
    targets: blows,
  };
}

function previewRescue(actor: Combatant, roll: Roll, choice: ConflictChoice): Preview {
  const { check, deed } = roll;
  const bond = choice.kind === "bond" ? actor.bonds.find((held) => held.with === choice.with) : undefined;
  const bonus = check.bonus + (choice.kind === "power" ? POWER_BONUS : (bond?.feelings.length ?? 0));
  const facesOf = (die: 0 | 1): number[] =>
    choice.kind === "trait" && choice.reroll !== (die === 0 ? "second" : "first")
      ? Array.from({ length: check.sizes[die] }, (_, face) => face + 1)
      : [check.faces[die]];
  const falls = facesOf(0).flatMap((first) => facesOf(1).map((second): Pair => [first, second]));
  const chanceOf = (needed: number): number =>
    falls.filter((faces) => succeeds({ sizes: check.sizes, faces, bonus }, needed)).length / falls.length;
  return {
    cost: {
      ...NO_COST,
      hp: choice.kind === "cost" ? priceOfSuccess(actor) : 0,
      points: Number(choice.kind === "trait" || choice.kind === "bond"),
      power: Number(choice.kind === "power"),
    },
    dice: deed.move.check ? { attributes: deed.move.check.attributes, sizes: check.sizes, bonus } : null,
    targets: deed.targets.map((id, index) => {
      const needed = roll.needed[index] ?? 0;
      const chance = choice.kind === "cost" ? 1 : chanceOf(needed);
      return { id, chance, needed, estimated: false, damage: null, healing: 0 };
    }),
  };
}

import { entriesOf, sum } from "../../kernel/counts.ts";
import { STATUS_ATTRIBUTES, type Status } from "../../vocabulary/fabula/basics.ts";
import type { DamageEffect, MoveEffect } from "../../vocabulary/fabula/moves.ts";
import type { Boon, Perks } from "../../vocabulary/fabula/perks.ts";
import { isAttack, recovery, statusChosen, typeChosen } from "./figures.ts";
import { STUDY_TIERS } from "./knowledge.ts";
import { rangeBetween } from "./legality.ts";
import { type Aim, damagePreview } from "./preview.ts";
import { inCrisis, perkOf } from "./stats.ts";
import { type ConflictView, ownIn, rivalsIn, type Seen } from "./view.ts";

// The automatic player's judgement. Everything is measured in HP of damage dealt; a plain attack is worth about 10.

/** What one point of a perk is worth in each round that it lasts. */
const PERK_WORTH: Perks = {
  checks: 1.3,
  accuracy: 1.2,
  magic: 0.8,
  defense: 1,
  magicDefense: 0.5,
  damage: 0.7,
  spellDamage: 0.5,
  softens: 0.8,
  thorns: 0.4,
  endure: 1.5,
  flying: 3,
  dexterity: 2,
  insight: 1.5,
  might: 1.5,
  willpower: 1,
  hindered: -1,
  taunted: -1.5,
};

/** A foe's HP, guessed from the level of the place and the number of foes where it is not known. */
export function hpGuess(view: ConflictView, seen: Seen): number {
  if (seen.vitals) return seen.vitals.hp;
  if (seen.crisis) return Math.max(8, seen.wounds * 0.6);
  const typical = (65 + 20 * view.scene.level) / sum(view.seen, ({ side }) => Number(side !== view.side));
  return Math.max(typical - seen.wounds, seen.wounds + 5);
}

const rivalHp = (view: ConflictView): number => sum(rivalsIn(view), (rival) => hpGuess(view, rival));

const roundsLeft = (view: ConflictView): number => Math.min(3.5, rivalHp(view) / 28);

/** What an effect is worth to the side that causes it, if it lands. `shared` is how many targets the move has. */
export function effectWorth(view: ConflictView, aim: Aim, effect: MoveEffect, shared: number): number {
  const { actor, move, option, target } = aim;
  switch (effect.kind) {
    case "damage":
      return damageWorth(view, aim, effect);
    case "recover":
      return recoveryWorth(view, target, effect.pool, recovery(actor, move, effect.pool, effect.amount, shared));
    case "sap":
      return target.moves.some(({ cost }) => cost?.mp) && target.vitals?.mp !== 0 ? effect.amount / 5 : 0;
    case "status":
      return statusWorth(view, target, statusChosen(effect.status, option));
    case "cure":
      return 2.5 * target.statuses.filter((status) => effect.status === "all" || status === option).length;
    case "boon":
      return boonWorth(view, aim, effect.boon);
    case "dispel":
      return 7 * target.boons.filter(({ source }) => !ownIn(view, source)).length;
    case "gamble":
      return sum(effect.outcomes, (outcome) => effectWorth(view, aim, outcome, shared)) / effect.outcomes.length;
    case "study":
    case "scan":
      return target.study < STUDY_TIERS.defences && view.round <= 1 ? 5 : 0;
    case "clock":
      return clockWorth(view, effect.clock, effect.sections ?? aim.chances?.sections ?? 1);
    case "sway":
      return hpGuess(view, target) + 8;
    case "bond":
      return 4;
    case "guard":
      return guardWorth(aim);
    case "flee":
      return wantsToFlee(view, aim) ? 60 : -1;
    case "advance":
      return rangeBetween(actor, target) === "long" ? 7 : 0;
    case "equip": {
      const canShoot = actor.loadouts.find(({ name }) => name === option)?.moves.some(({ reach }) => reach !== "melee");
      const isStuck = actor.loadouts[actor.loadout]?.moves.every(({ reach }) => reach === "melee");
      return canShoot && isStuck && rivalsIn(view).every(({ flying }) => flying) ? 9 : 0;
    }
    case "dismiss":
      return -3 * roundsLeft(view);
    case "withdraw":
    case "reorder":
      return -1;
  }
}

function damageWorth(view: ConflictView, aim: Aim, effect: DamageEffect): number {
  const { mean, affinity } = damagePreview(view, aim, effect);
  if (mean <= 0) return mean;
  const hp = hpGuess(view, aim.target);
  // The nearer a blow brings its target to falling, the sooner that target stops hitting back.
  const worth = Math.min(mean, hp) + 8 * Math.min(1, mean / hp);
  const drained = effect.drains ? Math.min(mean / 2, aim.actor.maxHp - aim.actor.hp) / 2 : 0;
  // An untried element may find a weakness.
  return worth * (affinity === null && effect.type !== "physical" ? 1.15 : 1) + drained;
}

function recoveryWorth(view: ConflictView, target: Seen, pool: "hp" | "mp" | "ip", amount: number): number {
  const ally = ownIn(view, target.id);
  if (!ally) return 0;
  if (pool === "ip") return Math.min(amount, ally.maxIp - ally.ip) * 1.5;
  if (pool === "mp") {
    const isDry = ally.moves.some(({ kind, cost }) => kind !== "inventory" && (cost?.mp ?? 0) > ally.mp);
    return Math.min(amount, ally.maxMp - ally.mp) * (isDry ? 0.2 : 0.05);
  }
  const urgency = ally.hp * 3 <= ally.maxHp ? 0.75 : inCrisis(ally) ? 0.45 : 0.12;
  return Math.min(amount, ally.maxHp - ally.hp) * urgency;
}

function statusWorth(view: ConflictView, target: Seen, status: Status): number {
  if (target.statuses.includes(status) || target.immunities.includes(status)) return 0;
  const shrunk = STATUS_ATTRIBUTES[status].filter((attribute) => (target.attributes?.[attribute] ?? 8) > 6);
  const grounds = status === "slow" && target.flying ? 10 : 0;
  return grounds + shrunk.length * (status === "slow" ? 1.8 : 1.2) * Math.min(3.5, hpGuess(view, target) / 20);
}

function boonWorth(view: ConflictView, { actor, move, option, target }: Aim, boon: Boon): number {
  if (target.boons.some(({ name }) => name === boon.name)) return 0;
  const { defenseFloor = 0, magicDefenseFloor = 0, hindered = 0 } = boon.perks;
  let each = sum(entriesOf(boon.perks), ([perk, amount]) => amount * (PERK_WORTH[perk] ?? 0));
  each +=
    Math.max(0, defenseFloor - (target.defense ?? 0)) + Math.max(0, magicDefenseFloor - (target.magicDefense ?? 0)) / 2;
  if (hindered && target.flying) each -= 5;
  for (const type of boon.resists ?? []) {
    const feared = typeChosen(type, option);
    const dealsIt = ({ effects }: Seen["moves"][number]) => effects.some((one) => "type" in one && one.type === feared);
    if (rivalsIn(view).some(({ moves }) => moves.some(dealsIt))) each += 4;
  }
  if (boon.imbues) {
    const type = typeChosen(boon.imbues, option);
    if (rivalsIn(view).some(({ affinities }) => affinities[type] === "vulnerable")) each += 10;
    if (rivalsIn(view).some(({ affinities }) => affinities[type] && affinities[type] !== "vulnerable")) each -= 8;
  }
  const rounds = boon.lasts === "check" ? 1 : Math.min(boon.lasts === "round" ? 1.5 : 9, roundsLeft(view));
  // A summoning also buys the blow of its dismissal.
  const promise = move.summons ? 24 * rivalsIn(view).length + perkOf(actor, "summonHeal") / 3 : 0;
  return (target.side === actor.side ? each : -each) * rounds + promise;
}

function clockWorth(view: ConflictView, clock: number, sections: number): number {
  const objective = view.scene.objectives[clock];
  if (!objective) return 0;
  const left = objective.size - (view.clocks[clock] ?? 0);
  if (objective.owner !== view.side) {
    // Foes fight rather than undo the heroes' work, which would only draw the conflict out.
    return view.side === "heroes" && left <= 2 ? sections * (objective.payoff === "victory" ? 22 : 10) : 0;
  }
  const prize = objective.payoff === "victory" ? rivalHp(view) * (view.side === "heroes" ? 1.25 : 0.4) : 40;
  return (prize * Math.min(sections, left)) / left;
}

function guardWorth({ actor, target }: Aim): number {
  const healed = Math.min(perkOf(actor, "guardHeal"), actor.maxHp - actor.hp) * (inCrisis(actor) ? 0.7 : 0.2);
  if (target.id === actor.id) return healed + (inCrisis(actor) ? 3 : 0.5);
  if (!target.crisis || inCrisis(actor)) return healed;
  return healed + (actor.temper === "watchful" && !actor.guarding ? 18 : 4 + 4 * perkOf(actor, "bodyguard"));
}

function wantsToFlee(view: ConflictView, { actor }: Aim): boolean {
  const isAlone = view.own.every(({ id, out }) => id === actor.id || out !== null);
  const isBeaten = isAlone && actor.hp * 4 <= actor.maxHp;
  if (actor.side === "foes") return isBeaten && actor.temper === "timid";
  const isNearVictory = view.scene.objectives.some(
    ({ owner, size, isGone }, clock) => !isGone && owner === "heroes" && size - (view.clocks[clock] ?? 0) <= 2,
  );
  return isBeaten && !isNearVictory && rivalsIn(view).some(({ crisis }) => !crisis);
}

/** Whether a roll is worth a Fabula or Ultima Point. */
export const isWorthInvoking = (move: Aim["move"]): boolean =>
  isAttack(move) || move.kind === "spell" || move.kind === "objective" || move.kind === "skill" || move.kind === "flee";

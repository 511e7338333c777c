import { pick } from "../../kernel/random.ts";
import { DAMAGE_TYPES, FEELING_PAIRS, MAX_BONDS, rivalOf, STATUSES } from "../../vocabulary/fabula/basics.ts";
import type { DamageEffect, MoveEffect } from "../../vocabulary/fabula/moves.ts";
import type { Boon } from "../../vocabulary/fabula/perks.ts";
import { type Check, highRoll, lowRoll, openTier, resultOf, sectionsFor } from "./checks.ts";
import { finish, leave } from "./falls.ts";
import { damageType, dieAdded, flatDamage, recovery, statusChosen, typeChosen } from "./figures.ts";
import { cure, dealDamage, dealStrayDamage, endBoons, inflict, recover } from "./harm.ts";
import { rollPlace } from "./initiative.ts";
import { knowledgeOf, learn, nextTier, note } from "./knowledge.ts";
import { fightersOf } from "./patrons.ts";
import { isStrangeWarband, perkOf, standing } from "./stats.ts";
import type { Combatant, Conflict, ConflictDice, Deed } from "./types.ts";

/** A deed as it lands. */
export interface Impact {
  conflict: Conflict;
  dice: ConflictDice;
  actor: Combatant;
  deed: Deed;
  check: Check | null;
  /** The number that the check's margin is measured from. */
  difficulty: number;
  foundWeakness: boolean;
}

export function applyEffect(impact: Impact, effect: MoveEffect, target: Combatant): void {
  const { conflict, actor, deed, check } = impact;
  switch (effect.kind) {
    case "damage":
      strike(impact, effect, target);
      break;
    case "recover":
      recover(
        conflict,
        target,
        effect.pool,
        recovery(actor, deed.move, effect.pool, effect.amount, deed.targets.length),
      );
      break;
    case "sap":
      target.mp = Math.max(0, target.mp - effect.amount);
      conflict.log.push({ kind: "lose", who: target.id, pool: "mp", amount: effect.amount });
      break;
    case "status":
      if (target.hp > 0) inflict(conflict, target, statusChosen(effect.status, deed.option));
      break;
    case "cure":
      cure(conflict, target, effect.status === "all" ? STATUSES : [statusChosen(effect.status, deed.option)]);
      break;
    case "boon":
      if (target.hp > 0) bestow(conflict, target, effect.boon, actor.id, deed.option);
      break;
    case "dispel":
      endBoons(conflict, target, ({ source }) => source !== actor.id && !isAllyOf(conflict, actor, source));
      break;
    case "dismiss":
      endBoons(conflict, target, ({ perks }) => perks.merged !== undefined);
      recover(conflict, target, "mp", perkOf(target, "dismissMind"));
      break;
    case "gamble": {
      const outcome = pick(impact.dice(conflict.rolls++), effect.outcomes);
      if (outcome) applyEffect(impact, outcome, target);
      break;
    }
    case "study": {
      // A success bought at a cost reaches the next tier, whatever the dice show.
      const rolled = Math.max(check ? openTier(check) : 0, nextTier(knowledgeOf(conflict, target).study));
      learn(conflict, target, effect.total ?? rolled);
      break;
    }
    case "scan":
      scan(conflict, target);
      break;
    case "clock": {
      const sections = effect.sections ?? sectionsFor(check ? resultOf(check) - impact.difficulty : 0);
      const isOwn = conflict.scene.objectives[effect.clock]?.owner === actor.side;
      turnClock(conflict, effect.clock, isOwn ? sections : -sections);
      break;
    }
    case "sway":
      leave(conflict, target, "swayed");
      break;
    case "bond":
      deepenBond(conflict, actor, target);
      break;
    case "guard":
      actor.guarding = true;
      actor.covering = target === actor ? null : target.id;
      recover(conflict, actor, "hp", perkOf(actor, "guardHeal"));
      break;
    case "equip":
      actor.loadout = actor.loadouts.findIndex(({ name }) => name === deed.option);
      break;
    case "flee":
      // One patron's fighters leave together; foes look to themselves.
      for (const runner of actor.side === "heroes" ? fightersOf(conflict, actor.patron) : [actor]) {
        if (runner.out === null) leave(conflict, runner, runner.role === "villain" ? "escaped" : "fled");
      }
      break;
    case "advance":
      if (!actor.far && !target.far) note(target.engaged, actor.id);
      actor.far = false;
      target.far = false;
      break;
    case "withdraw":
      actor.far = true;
      break;
    case "reorder":
      rollPlace(conflict, actor, impact.dice);
      conflict.log.push({ kind: "feat", who: actor.id, feat: "reorders" });
      break;
  }
}

const isAllyOf = (conflict: Conflict, actor: Combatant, id: string): boolean =>
  conflict.combatants.some((other) => other.id === id && other.side === actor.side);

function strike(impact: Impact, effect: DamageEffect, aimedAt: Combatant): void {
  const { conflict, actor, deed, check } = impact;
  const { tactical } = conflict.settings;
  const isSingle = deed.targets.length === 1 && deed.move.target === "rival";
  const shield = tactical && isSingle ? conflict.combatants.find(({ covering }) => covering === aimedAt.id) : undefined;
  if (shield) conflict.log.push({ kind: "feat", who: shield.id, feat: "protects" });
  const die = dieAdded(effect, tactical);
  const rolled = check && die ? (die === "high" ? highRoll(check) : lowRoll(check)) : 0;
  const amount = rolled + flatDamage(actor, deed.move, effect, aimedAt.statuses.length);
  const harm = dealDamage(conflict, shield ?? aimedAt, amount, damageType(actor, deed.move, effect, deed.option));
  if (harm.affinity === "vulnerable") impact.foundWeakness = true;
  if (effect.drains) recover(conflict, actor, "hp", Math.floor(harm.taken / 2));
}

function bestow(conflict: Conflict, target: Combatant, boon: Boon, source: string, option: string | null): void {
  target.boons = target.boons.filter(({ name, perks }) => name !== boon.name && !(perks.taunted && boon.perks.taunted));
  target.boons.push({
    name: boon.name,
    source,
    until: boon.lasts === "round" ? conflict.round + 1 : boon.lasts,
    perks: boon.perks,
    resists: (boon.resists ?? []).map((type) => typeChosen(type, option)),
    imbues: boon.imbues ? typeChosen(boon.imbues, option) : null,
  });
  conflict.log.push({ kind: "boon", who: target.id, name: boon.name, gained: true });
}

function scan(conflict: Conflict, target: Combatant): void {
  const { tested } = knowledgeOf(conflict, target);
  const type = DAMAGE_TYPES.find((one) => target.affinities[one] === "vulnerable" && !tested.includes(one)) ?? null;
  if (type) tested.push(type);
  conflict.log.push({ kind: "scan", who: target.id, type });
}

function deepenBond(conflict: Conflict, hero: Combatant, ally: Combatant): void {
  const held = hero.bonds.find((bond) => bond.with === ally.kind);
  const bond = held ?? { with: ally.kind, feelings: [] };
  const open = FEELING_PAIRS.find((pair) => !pair.some((feeling) => bond.feelings.includes(feeling)));
  const canDeepen = open && !isStrangeWarband(hero, ally) && (held || hero.bonds.length < MAX_BONDS);
  if (canDeepen) bond.feelings.push(open[0]);
  if (canDeepen && !held) hero.bonds.push(bond);
  conflict.log.push({ kind: "feat", who: hero.id, feat: canDeepen ? "bonds" : "unmoved" });
}

/** A clock that has filled stays full. */
export function turnClock(conflict: Conflict, clock: number, sections: number): void {
  const objective = conflict.scene.objectives[clock];
  const before = conflict.clocks[clock] ?? 0;
  if (!objective || objective.isGone || before === objective.size || conflict.ending) return;
  const filled = Math.max(0, Math.min(objective.size, before + sections));
  if (filled === before) return;
  conflict.clocks[clock] = filled;
  conflict.log.push({ kind: "clock", clock, change: filled - before, filled });
  if (filled < objective.size) return;
  const { payoff, owner, name } = objective;
  if (payoff === "victory") {
    finish(conflict, owner, "clock");
    return;
  }
  for (const rival of standing(conflict, rivalOf(owner))) {
    for (const effect of payoff) {
      if (effect.kind === "damage") dealStrayDamage(conflict, rival, effect.amount, typeChosen(effect.type, null));
      else if (effect.kind === "status") inflict(conflict, rival, statusChosen(effect.status, null));
      else bestow(conflict, rival, effect.boon, name, null);
    }
  }
}

import { threatsTo } from "../advice/dealings/threats.ts";
import { roughDefenceOdds, roughRaidOdds } from "../advice/odds.ts";
import { firstOf } from "../advice/steps/step.ts";
import { LIFE_WORTH, priceOf } from "../advice/worth.ts";
import { best } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import { isSameTarget, quarriesOf } from "../rules/movement/raid.ts";
import { peopleIn, unitsOf } from "../rules/tribe/people.ts";
import { isNear } from "../rules/tribe/stores.ts";
import { STANCES, type Stance } from "../vocabulary/stances.ts";
import { garrisonOf, prizeFrom } from "./plunder.ts";
import { attempt, type Tactic } from "./tactic.ts";

const BATTLE_POWER = 2;
const USUAL_STANCE: Stance = "fallBack";
/** A stance is not changed for less, so that rough odds never stake a whole people on a trifle. */
const USUAL_EDGE = 4;

/** Sets Power aside for raids. It is spent only if one is fought. */
export const keepGuard: Tactic = ({ view }) =>
  view.me.policy.battlePower === BATTLE_POWER ? null : attempt(view, { type: "policy", battlePower: BATTLE_POWER });

type Weigh = (stance: Stance) => number;

const inDefence = (view: View): Weigh | null =>
  firstOf(view.me.settlements, (home) => {
    const band = best(threatsTo(view, home.hexes), ({ units }) => peopleIn(units));
    if (!band) return null;
    const garrison = unitsOf(view.me.parties.filter(({ hex }) => isNear(hex, home)));
    return (stance: Stance) => {
      const { win, kills } = roughDefenceOdds(view, home, garrison, band, stance);
      return (-win * priceOf(view.me.stock)) / 2 - kills * LIFE_WORTH;
    };
  });

const inAttack = (view: View): Weigh | null =>
  firstOf(view.me.parties, ({ raid, units }) => {
    const quarry = raid && quarriesOf(view).find(({ target }) => isSameTarget(raid, target));
    if (!quarry) return null;
    return (stance: Stance) => {
      if (stance === "flee") return Number.NEGATIVE_INFINITY;
      const { win, losses } = roughRaidOdds(view, units, quarry, garrisonOf(view, quarry), stance);
      return win * prizeFrom(view, quarry) - losses * LIFE_WORTH;
    };
  });

const take = (view: View, stance: Stance = USUAL_STANCE) =>
  view.me.policy.stance === stance ? null : attempt(view, { type: "policy", stance });

export const takeUsualStance: Tactic = ({ view }) => take(view);

/** Stands, falls back or flees by the odds of the fight that is in view. */
export const weighStance: Tactic = ({ view }) => {
  const weigh = inAttack(view) ?? inDefence(view);
  return take(
    view,
    weigh ? best(STANCES, (stance) => weigh(stance) + (stance === USUAL_STANCE ? USUAL_EDGE : 0)) : undefined,
  );
};

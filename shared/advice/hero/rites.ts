import { RITES, type RiteId } from "../../content/rites.ts";
import { keysOf } from "../../kernel/counts.ts";
import { planRite, type Worker } from "../../rules/adventure/rites.ts";
import { disciplinesOf } from "../../rules/hero/abilities.ts";
import { escortOf } from "../../rules/tribe/people.ts";
import { isGatheringSure } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { canMove } from "../steps/parties.ts";
import { isPowerSpare } from "../steps/power.ts";
import { type Adviser, firstOf, ifLegal, type Step } from "../steps/step.ts";
import { USES } from "./rite-uses.ts";

/** Rituals and miracles: when one is worth its price. */

const LEAST_CHANCE = 0.7;
/** A ritual costs only MP, which a night at home restores, and the risk of its backlash. */
const LEAST_FOR_A_RITUAL = 2.5;
const LEAST_PER_POWER = { usually: 6, whenSpare: 3 };

function workRite(outlook: Outlook, rite: RiteId, by: Worker, least: number): Step | null {
  const { view } = outlook;
  const { worth, aim } = USES[rite];
  if ((view.me.ritesReady[rite] ?? 0) > view.board.turn || worth(view, outlook.mind) < least) return null;
  const plan = planRite(view, rite, by);
  if (!plan.ok || (plan.value?.ritual.chance ?? 1) < LEAST_CHANCE) return null;
  const hex = aim?.(view, by);
  if (aim && hex === undefined) return null;
  return ifLegal(view, { type: "rite", rite, by, ...(aim && { hex }) }, { kind: "rite", rite, by }, hex);
}

/** Only a hero who will sleep at home has MP to spare. */
export const adviseRitual: Adviser = (outlook) => {
  const { view } = outlook;
  const { hero, thisTurn } = view.me;
  const party = escortOf(view.me);
  if (!canMove(view) || !hero || !party || party.away || party.march || thisTurn.hasWorkedRitual) return null;
  const known = disciplinesOf(hero.sheet);
  return firstOf(keysOf(USES), (rite) =>
    known.includes(RITES[rite].discipline) ? workRite(outlook, rite, "hero", LEAST_FOR_A_RITUAL) : null,
  );
};

/** Where gathering can fail, Power is kept against hunger. */
export const adviseMiracle: Adviser = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || view.me.power === 0 || !isGatheringSure(view)) return null;
  const least = LEAST_PER_POWER[isPowerSpare(view) ? "whenSpare" : "usually"];
  return firstOf(keysOf(USES), (rite) =>
    RITES[rite].power > view.me.power ? null : workRite(outlook, rite, "god", least * RITES[rite].power),
  );
};

const FOR_THE_ROAD = ["partWaters", "shortenRoad"] as const;

/** These are of use only before a party walks. */
export const adviseRoadMiracle: Adviser = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || view.me.power === 0) return null;
  const least = LEAST_PER_POWER[isPowerSpare(view) ? "whenSpare" : "usually"];
  return firstOf(FOR_THE_ROAD, (rite) => workRite(outlook, rite, "god", least * RITES[rite].power));
};

import { adviseOrders } from "../advice/orders.ts";
import type { Draft } from "../model/game.ts";
import type { God } from "../model/god.ts";
import { fallIn } from "../rules/adventure/company.ts";
import { askAboutHero } from "../rules/adventure/growing.ts";
import { rollTravel } from "../rules/adventure/journeys.ts";
import { beginHunt } from "../rules/encounters/hunts.ts";
import { rejoinHomecomers } from "../rules/movement/merge.ts";
import { hexesGained } from "../rules/movement/travel.ts";
import { walk } from "../rules/movement/walking.ts";
import { rollResearch } from "../rules/research/progress.ts";
import { travellersOf } from "../rules/tribe/people.ts";
import { enterPhase } from "../rules/tribe/phases.ts";
import { reprovision } from "../rules/tribe/stores.ts";
import { bestRescue } from "../rules/upkeep/rescue.ts";
import { payUpkeep } from "../rules/upkeep/upkeep.ts";
import { askForWonder } from "../rules/wonders/monuments.ts";
import { rollAllWork, settleWork } from "../rules/work/working.ts";

/** Plays a god's turn from standing orders until it reaches its aim or has to ask something. */
export function advance(draft: Draft): void {
  const { me } = draft;
  for (;;) {
    // A death can move a wandering people's camp, and with it who is at home.
    reprovision(me);
    // Nobody waits on a god who has no people left to lead.
    if (me.parties.length === 0) me.aim = "ended";
    if (!me.question && !me.out) askAboutHero(draft);
    if (me.question) return;
    if (hasArrived(me)) break;
    draft.sealed = true;
    step(draft);
  }
  me.aim = null;
}

function hasArrived({ aim, phase, thisTurn }: God): boolean {
  switch (aim) {
    case null:
      return true;
    case "workRolled":
      return phase === "work" && thisTurn.hunts.length === 0;
    case "workAccepted":
      return phase === "research";
    case "researchRolled":
      return thisTurn.hasResearched;
    case "ended":
      return phase === "wonders";
  }
}

function step(draft: Draft): void {
  const { me } = draft;
  if (me.phase === "growth" || me.phase === "movement") {
    if (!marchOn(draft)) beginWork(draft);
  } else if (me.phase === "work") {
    const hunt = me.thisTurn.hunts.shift();
    if (hunt) beginHunt(draft, hunt);
    else if (!me.thisTurn.hasLetDie && bestRescue(draft)) me.question = { kind: "hardship" };
    else settleWork(draft);
  } else if (me.phase === "upkeep") {
    if (!askForWonder(draft)) payUpkeep(draft);
  } else if (me.thisTurn.hasResearched) {
    enterPhase(me, "wonders");
  } else {
    rollResearch(draft);
  }
}

/** Walks each party that can still move, until one raises a question. Gives whether any did. */
function marchOn(draft: Draft): boolean {
  const { me } = draft;
  let hasWalked = false;
  for (const party of travellersOf(me)) {
    if (!me.parties.includes(party) || !party.march || (party.travel && hexesGained(draft, party, 0) === 0)) continue;
    walk(draft, party);
    reprovision(me);
    hasWalked = true;
    if (me.question) break;
  }
  return hasWalked;
}

export function followAdvice(draft: Draft): void {
  const advised = adviseOrders(draft);
  for (const party of draft.me.parties) party.orders = advised.get(party.id) ?? [];
}

function beginWork(draft: Draft): void {
  rejoinHomecomers(draft.me);
  fallIn(draft.me);
  rollTravel(draft);
  if (draft.me.policy.steward) followAdvice(draft);
  rollAllWork(draft);
}

import { FORD_STARS } from "../../content/basics.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Party, Roll } from "../../model/god.ts";
import { sightFrom } from "../../world/sight.ts";
import { noteCrossing } from "../adventure/journeys.ts";
import { exploreFindAt } from "../encounters/sites.ts";
import { cheapest, partyOf, peopleIn, removePeople } from "../tribe/people.ts";
import { enterPhase } from "../tribe/phases.ts";
import { poolFor } from "../tribe/pools.ts";
import { look, rollIntoTray, starsOf } from "../tribe/rolls.ts";
import { reprovision } from "../tribe/stores.ts";
import { isFord, routeOf, setOut, stepInto } from "./travel.ts";

/** Rolls a party's movement if it has not rolled, and takes it as far along its march as the roll allows. */
export function walk(draft: Draft, party: Party): void {
  const { me } = draft;
  enterPhase(me, "movement");
  if (!party.travel) {
    const roll = rollIntoTray(draft, { kind: "move", party: party.id }, poolFor(draft, "move"), "move", party.hex);
    party.travel = setOut(draft, party, starsOf(roll));
  }
  while (party.march && !party.travel.halted) {
    const [next, beyond] = routeOf(draft, party, party.march.to, party.march.ford) ?? [];
    if (next === undefined) {
      party.march = null;
      me.journal.push({ kind: "blocked", hex: party.hex });
      return;
    }
    const travel = stepInto(draft, party.travel, next);
    if (!travel) return;
    party.travel = travel;
    noteCrossing(draft, party, next);
    if (beyond !== undefined && isFord(draft, party, next)) ford(draft, party, beyond);
    else arrive(draft, party, next);
  }
}

function arrive(draft: Draft, party: Party, hex: Hex): void {
  party.hex = hex;
  party.safeUntil = 0;
  reprovision(draft.me);
  look(draft, sightFrom(draft.world.land.terrain, hex));
  exploreFindAt(draft, party);
  if (party.march?.to !== hex) return;
  if (party.march.join) draft.me.thisTurn.homecomers.push(party.id);
  party.march = null;
  draft.me.journal.push({ kind: "arrived", hex });
}

/** Counted over the whole turn, so that crossing one by one saves nobody. */
export const wouldDrown = ({ me }: View, party: Party): number =>
  Math.floor((me.thisTurn.swept + peopleIn(party.units)) / 2) - Math.floor(me.thisTurn.swept / 2);

function ford(draft: Draft, party: Party, farBank: Hex): void {
  const { me } = draft;
  // Each crossing has its own dice, so that a scout's luck tells those behind nothing.
  const crossings = me.tray.filter(({ purpose }) => purpose.kind === "ford").length;
  const roll = rollIntoTray(draft, { kind: "ford", party: party.id }, poolFor(draft, "ford"), "ford", crossings);
  if (party.travel) party.travel.halted = true;
  arrive(draft, party, farBank);
  const missing = FORD_STARS - starsOf(roll);
  if (missing > 0 && missing <= me.power && wouldDrown(draft, party) > 0) me.question = { kind: "ford", roll: roll.id };
  else settleFord(draft, roll);
}

export function settleFord(draft: Draft, roll: Roll): void {
  const { me } = draft;
  const party = roll.purpose.kind === "ford" && partyOf(me, roll.purpose.party);
  if (!party) return;
  const failed = starsOf(roll) < FORD_STARS;
  const lost = cheapest(party.units, failed ? wouldDrown(draft, party) : 0);
  if (failed) me.thisTurn.swept += peopleIn(party.units);
  me.journal.push({ kind: "forded", hex: party.hex, lost });
  removePeople(me, [party], lost);
}

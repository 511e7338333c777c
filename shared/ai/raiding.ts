import { isEnemy, isFriend } from "../advice/dealings/regard.ts";
import { FEWEST_RAIDERS } from "../advice/dealings/threats.ts";
import { foragersIn, HUNTING_BAND, turnsLeft } from "../advice/household.ts";
import { roughRaidOdds } from "../advice/odds.ts";
import type { Outlook } from "../advice/outlook.ts";
import { xpFrom } from "../advice/plan/xp.ts";
import {
  approachTo,
  canMove,
  isAnyoneOut,
  isAtRest,
  mainParty,
  musteredParty,
  spareBand,
  stepsFrom,
} from "../advice/steps/parties.ts";
import { firstOf } from "../advice/steps/step.ts";
import { LIFE_WORTH, XP_WORTH } from "../advice/worth.ts";
import type { Units } from "../content/units.ts";
import { addAll, best } from "../kernel/counts.ts";
import { distanceToNearest, type Hex } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Party } from "../model/god.ts";
import { wouldBetray } from "../rules/diplomacy/memory.ts";
import { truceBetween } from "../rules/diplomacy/pacts.ts";
import { canStrike, type Quarry, quarriesOf } from "../rules/movement/raid.ts";
import { peopleIn, populationOf, soldiersIn, unitsOf } from "../rules/tribe/people.ts";
import { attempt, type Move, type Tactic } from "./tactic.ts";

/** Raids are weighed by odds and loot alone. Nothing here asks whether a rival is human. */

const USUAL_GARRISON: Units = { tribesman: 3, lumberjack: 1, farmer: 1 };
/** Guesses at half of what a rival holds, which nobody can see. */
const LOOT = { perBuilding: 5, perAge: 3, perTraveller: 3 };
/** What it is worth to pay back an enemy, and to set back a rival who is ahead, for each xp of their lead. */
const SPITE = { enemy: 10, perXp: 1 };
/** A beaten rival is left alone this long after the rules would allow another raid. */
const MERCY_TURNS = 8;
/** A rival this far behind is no threat, and is left in peace. */
const MERCY_XP = 8;
/** The buildings that make a village worth raiding. */
const ESTABLISHED = 3;
const STRIKING_RANGE = { settlement: 8, party: 3 };
const COST_PER_STEP = 0.25;

function isFairGame(view: View, { target, safeUntil, settlement }: Quarry): boolean {
  const { board, me, seat, offers, briefing } = view;
  const isTrading = offers.some(({ from }) => from === target.seat) || me.offers.some(({ to }) => to === target.seat);
  if (truceBetween(board, seat, target.seat) || wouldBetray(board, view, target.seat) || isFriend(view, target.seat))
    return false;
  const isRecovering =
    (safeUntil > 0 && board.turn < safeUntil + MERCY_TURNS) ||
    briefing.report.some((event) => event.kind === "raid" && event.attacker === seat);
  const isFarBehind = (board.standings[target.seat]?.xp ?? 0) <= me.xp - MERCY_XP;
  // A Stone Age camp or a new village has little to take, and a raid could be the end of it.
  const isFledgling =
    board.standings[target.seat]?.age === 0 || (settlement?.buildings.length ?? ESTABLISHED) < ESTABLISHED;
  // Nor can wanderers, or a handful of people, afford to lose a fight of their own.
  const isSecure = me.settlements.length > 0 && populationOf(me) >= HUNTING_BAND;
  return isSecure && !isTrading && !isRecovering && !isFarBehind && !isFledgling;
}

/** A settlement with nobody in sight is taken to be as well manned as most. */
export function garrisonOf({ defenders, settlement }: Quarry): Units {
  const seen = defenders.length > 0 ? unitsOf(defenders) : USUAL_GARRISON;
  // Turns are played at once, so a village with a smith may have armed its tribesmen before the blow falls.
  const armed = settlement?.buildings.some(({ kind }) => kind === "blacksmith") ? (seen.tribesman ?? 0) : 0;
  return addAll({ ...seen }, { tribesman: -armed, warrior: armed });
}

function gainFromRaid({ view, mind }: Outlook, units: Units, quarry: Quarry): number {
  const garrison = garrisonOf(quarry);
  const foes = peopleIn(garrison);
  if (peopleIn(units) < Math.max(FEWEST_RAIDERS, foes - 1) || !isFairGame(view, quarry)) return 0;
  // Whatever the rough odds say, it does not send plain folk against as many soldiers.
  if (peopleIn(units) + soldiersIn(units) <= soldiersIn(garrison)) return 0;
  const age = view.board.standings[quarry.target.seat]?.age ?? 0;
  const loot = quarry.settlement
    ? quarry.settlement.buildings.length * LOOT.perBuilding + age * LOOT.perAge
    : foes * LOOT.perTraveller;
  const { seat } = quarry.target;
  const lead = quarry.settlement ? Math.max(0, (view.board.standings[seat]?.xp ?? 0) - view.me.xp) : 0;
  const spite = (isEnemy(view, seat) ? SPITE.enemy : 0) + lead * SPITE.perXp;
  const { leastWin, leastGain } = mind.raids;
  const prize = loot + spite + (xpFrom(view, "stoneRaid") + xpFrom(view, "bronzeRaid")) * XP_WORTH;
  if (prize <= leastGain) return 0;
  const { win, losses } = roughRaidOdds(view, units, quarry, garrison);
  return win < leastWin ? 0 : win * prize - losses * LIFE_WORTH - leastGain;
}

export const declareRaid: Tactic = (outlook) => {
  const { view } = outlook;
  const { parties } = view.me;
  if (!canMove(view) || view.atlas.parties.length === 0 || parties.some(({ raid }) => raid)) return null;
  const quarries = quarriesOf(view);
  return firstOf(parties, (party) => {
    if (peopleIn(party.units) < FEWEST_RAIDERS) return null;
    const quarry = quarries.find((seen) => canStrike(party, seen) && gainFromRaid(outlook, party.units, seen) > 0);
    return quarry ? attempt(view, { type: "raid", party: party.id, target: quarry.target }) : null;
  });
};

function ambushFor(outlook: Outlook, from: Hex, units: Units): Hex | undefined {
  const { view } = outlook;
  if (peopleIn(units) < FEWEST_RAIDERS) return undefined;
  const gainAt = (quarry: Quarry) => {
    const away = distanceToNearest(from, quarry.hexes);
    // Travellers will not wait to be caught.
    if (away <= 1 || away > STRIKING_RANGE[quarry.target.kind]) return 0;
    return gainFromRaid(outlook, units, quarry) - away * peopleIn(units) * COST_PER_STEP;
  };
  const quarry = best(quarriesOf(view), gainAt);
  const hex = quarry && gainAt(quarry) > 0 ? quarry.hexes[0] : undefined;
  return hex === undefined ? undefined : approachTo(stepsFrom(view, from, STRIKING_RANGE.settlement, false), hex);
}

function sendBand(outlook: Outlook, band: Party): Move | null {
  const to = ambushFor(outlook, band.hex, band.units);
  return to === undefined || to === band.hex ? null : attempt(outlook.view, { type: "march", party: band.id, to });
}

/** Sends the fighters after a rival. Enough stay behind to feed and hold the village. */
export const sendRaiders: Tactic = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || quarriesOf(view).length === 0 || turnsLeft(view) < 2 || isAnyoneOut(view)) return null;
  const [main, band] = [mainParty(view), musteredParty(view)];
  if (band) return sendBand(outlook, band);
  const units = main && isAtRest(main) && spareBand(view, main, foragersIn(main.units));
  if (!units || ambushFor(outlook, main.hex, units) === undefined) return null;
  return attempt(view, { type: "split", party: main.id, units });
};

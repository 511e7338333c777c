import { isEnemy, isFriend } from "../advice/dealings/regard.ts";
import { FEWEST_RAIDERS } from "../advice/dealings/threats.ts";
import { HUNTING_BAND } from "../advice/household.ts";
import type { Mind } from "../advice/mind.ts";
import { roughRaidOdds } from "../advice/odds.ts";
import type { Outlook } from "../advice/outlook.ts";
import { xpFromDeed } from "../advice/plan/xp.ts";
import { LIFE_WORTH, XP_WORTH } from "../advice/worth.ts";
import { CLASSICAL_AGE } from "../content/ages.ts";
import type { Units } from "../content/units.ts";
import { addAll } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import { wouldBetray } from "../rules/diplomacy/memory.ts";
import { truceBetween } from "../rules/diplomacy/pacts.ts";
import type { Quarry } from "../rules/movement/raid.ts";
import { peopleIn, populationOf, soldiersIn, unitsOf } from "../rules/tribe/people.ts";

/** Raids are weighed by odds, loot and what a rival has done. Nothing here asks whether a rival is human. */

const USUAL_GARRISON: Record<"early" | "late", Units> = {
  early: { tribesman: 3, lumberjack: 1 },
  late: { tribesman: 2, lumberjack: 1, miner: 1, warrior: 1 },
};
/** Guesses at half of what a rival holds, which nobody can see. */
const LOOT = { perXp: 1.7, perTraveller: 3 };
/** What it is worth to pay back an enemy, and to set back a rival who is ahead, for each xp of their lead. */
const SPITE = { enemy: 10, perXp: 1 };
/** A beaten rival is left alone this long after the rules would allow another raid. */
const MERCY_TURNS = 5;
/** A rival this far behind is no threat, and is left in peace. */
const MERCY_XP = 8;
/** The xp from which a people has something to take, and can bear to lose it. */
const ESTABLISHED = 12;
/** The share of its people that it will lose to a raid, on average. */
const MOST_LOSSES = 0.35;

/** Whether a rival is in the game, near enough in xp to be a match, and neither a friend nor under a truce. */
export function isPrey(view: View, rival: number): boolean {
  const { board, me, seat } = view;
  const { xp = 0, out } = board.standings[rival] ?? {};
  return !out && xp > me.xp - MERCY_XP && !truceBetween(board, seat, rival) && !isFriend(view, rival);
}

function isFairGame(view: View, { target, safeUntil, settlement }: Quarry): boolean {
  const { board, me, seat, briefing } = view;
  const rival = board.standings[target.seat];
  const isRecovering =
    (safeUntil > 0 && board.turn < safeUntil + MERCY_TURNS) ||
    briefing.report.some((event) => "attacker" in event && event.attacker === seat);
  // A Stone Age camp or a new village has little to take, and a raid could be the end of it.
  const isFledgling = rival?.age === 0 || (settlement !== undefined && (rival?.xp ?? 0) < ESTABLISHED);
  const hasAgreed = me.thisTurn.replies.some(({ from, accepted }) => from === target.seat && accepted);
  const isAsked = me.offers.some(({ to }) => to === target.seat);
  return (
    isPrey(view, target.seat) &&
    !wouldBetray(board, view, target.seat) &&
    !hasAgreed &&
    !isAsked &&
    !isRecovering &&
    !isFledgling
  );
}

/** A settlement with nobody in sight is taken to have its warband away. The odds are weighed again at the gate. */
export function garrisonOf({ board }: View, { defenders, settlement, target }: Quarry): Units {
  const usual = USUAL_GARRISON[(board.standings[target.seat]?.age ?? 0) < CLASSICAL_AGE ? "early" : "late"];
  const seen = defenders.length > 0 ? unitsOf(defenders) : usual;
  // Turns are played at once, so a village with a smith may have armed some of its tribesmen before the blow falls.
  const armed = settlement?.buildings.some(({ kind }) => kind === "blacksmith")
    ? Math.floor((seen.tribesman ?? 0) / 2)
    : 0;
  return addAll({ ...seen }, { tribesman: -armed, warrior: armed });
}

export function prizeFrom(view: View, { target: { seat }, settlement, defenders }: Quarry): number {
  const { xp = 0 } = view.board.standings[seat] ?? {};
  const loot = settlement
    ? xp * LOOT.perXp + Math.max(0, xp - view.me.xp) * SPITE.perXp
    : peopleIn(unitsOf(defenders)) * LOOT.perTraveller;
  return loot + (isEnemy(view, seat) ? SPITE.enemy : 0) + xpFromDeed(view, "raids") * XP_WORTH;
}

/** The most peaceable god asks no more than this of a raid on an enemy. */
const REPRISAL = { leastWin: 0.7, leastGain: 5 };

const termsAgainst = (view: View, { raids }: Mind, rival: number): Mind["raids"] =>
  isEnemy(view, rival)
    ? {
        leastWin: Math.min(raids.leastWin, REPRISAL.leastWin),
        leastGain: Math.min(raids.leastGain, REPRISAL.leastGain),
      }
    : raids;

/** Nothing, for a raid that should not be made. */
export function gainFromRaid({ view, mind }: Outlook, units: Units, quarry: Quarry): number {
  const { leastWin, leastGain } = termsAgainst(view, mind, quarry.target.seat);
  const population = populationOf(view.me);
  // Wanderers, and a handful of people, cannot afford to lose a fight.
  if (view.me.settlements.length === 0 || population < HUNTING_BAND || peopleIn(units) < FEWEST_RAIDERS) return 0;
  const garrison = garrisonOf(view, quarry);
  const weightOf = (side: Units) => peopleIn(side) + soldiersIn(side);
  // Whatever the rough odds say, it does not send plain folk against as many soldiers.
  if (weightOf(units) <= soldiersIn(garrison) || 2 * weightOf(units) < weightOf(garrison)) return 0;
  const prize = prizeFrom(view, quarry);
  if (prize <= leastGain || !isFairGame(view, quarry)) return 0;
  const { win, losses } = roughRaidOdds(view, units, quarry, garrison);
  return win < leastWin || losses > population * MOST_LOSSES ? 0 : win * prize - losses * LIFE_WORTH - leastGain;
}

import { HUNTING_BAND, isGatheringSure, turnsLeft } from "../advice/household.ts";
import type { Outlook } from "../advice/outlook.ts";
import { isEngaged } from "../advice/steps/errands.ts";
import {
  approachTo,
  canMove,
  fordsSafely,
  isAnyoneOut,
  isAtRest,
  mainParty,
  musteredParty,
  spareBand,
  stepsFrom,
} from "../advice/steps/parties.ts";
import { best, sum, totalOf } from "../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, hexAt, within } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Party } from "../model/god.ts";
import { populationOf } from "../rules/tribe/people.ts";
import { homeHexes } from "../rules/tribe/stores.ts";
import { isOnMap, terrainAt } from "../world/terrain.ts";
import { isPrey } from "./plunder.ts";
import { attempt, type Move, type Tactic } from "./tactic.ts";

/** A lone scout looks for neighbours, and calls on those it knows in order to trade. */

/** Scouts set out in the first turns of each season and turn back before its end, so no memory is needed. */
const SEASON = { turns: 9, setsOutBefore: 3, turnsBackAt: 6 };
const SEAT_STAGGER = 3;
const LEG_STEPS = 4;
const VISIT_STEPS = 11;
const FARTHEST_FROM_HOME = 9;
/** A scout this near a neighbour pays the call, even when it is time to turn back. */
const ALMOST_THERE = 4;
const FEWEST_TURNS_LEFT = 7;
/** A smaller people could not raid what it found, and would miss the scout. */
const FEWEST_TO_SEEK_PREY = 8;
/** Where gathering often fails, a scout goes on only with this much food in hand. */
const CHANCY_RATIONS = 3;
const WARES_CARRIED = ["wood", "food", "stone"] as const;
const WARES_PACKED = 6;
const PLENTY = 10;

const dayOfSeason = ({ board, seat }: View): number => (board.turn + seat * SEAT_STAGGER) % SEASON.turns;

/** A scout who has paid one call goes on to somebody else, so the nearest neighbour does not get every visit. */
const isDueACall = ({ briefing }: View, rival: number): boolean =>
  !briefing.contacts.some(({ seat }) => seat === rival);

function neighbourToVisit(view: View, from: Hex, range: number): Hex | undefined {
  const gates = view.atlas.settlements
    .filter(({ seat }) => !view.board.standings[seat]?.out && isDueACall(view, seat))
    .flatMap(({ hexes }) => hexes);
  const gate = best(gates, (hex) => -distance(hex, from));
  if (gate === undefined || distance(gate, from) > range) return undefined;
  return approachTo(stepsFrom(view, from, Math.min(VISIT_STEPS, distance(gate, from) + 2), true), gate);
}

function lookoutFrom(view: View, from: Hex): Hex | undefined {
  const { terrain } = view.atlas;
  const home = homeHexes(view.me);
  const unseenFrom = (spot: Hex) =>
    sum(within(spot, 2), (hex) => Number(isOnMap(terrain, hex) && !terrainAt(terrain, hex)));
  const spots = [...stepsFrom(view, from, LEG_STEPS, true)]
    .filter(([hex, steps]) => steps > 1 && terrainAt(terrain, hex) !== "tundra")
    .filter(([hex]) => distanceToNearest(hex, home) <= FARTHEST_FROM_HOME)
    .map(([hex]) => ({ hex, unseen: unseenFrom(hex) }))
    .filter(({ unseen }) => unseen > 0);
  // Neighbours are likelier inland than toward the edge of the world.
  const middle = terrain.length >> 1;
  const centre = hexAt((terrain[middle]?.length ?? 0) >> 1, middle);
  return best(spots, ({ hex, unseen }) => unseen - distance(hex, centre))?.hex;
}

/** A raider who knows of nobody to raid keeps a scout out in every season. */
const seeksPrey = ({ view, mind }: Outlook): boolean =>
  mind.peace < 0 &&
  populationOf(view.me) >= FEWEST_TO_SEEK_PREY &&
  !view.atlas.settlements.some(({ seat }) => isPrey(view, seat));

function destinationFrom(outlook: Outlook, from: Hex): Hex | undefined {
  const { view } = outlook;
  if (seeksPrey(outlook)) return lookoutFrom(view, from);
  return dayOfSeason(view) < SEASON.turnsBackAt
    ? (neighbourToVisit(view, from, FARTHEST_FROM_HOME) ?? lookoutFrom(view, from))
    : neighbourToVisit(view, from, ALMOST_THERE);
}

function sendScout(outlook: Outlook, scout: Party): Move | null {
  const { view } = outlook;
  const to = fordsSafely(scout.units) ? destinationFrom(outlook, scout.hex) : undefined;
  return to === undefined || to === scout.hex
    ? null
    : attempt(view, { type: "march", party: scout.id, to, ford: true });
}

/** A scout takes along something to trade, if home has plenty of it. */
function packWares(view: View, scout: Party): Move | null {
  const { stock } = view.me;
  const ware = best(WARES_CARRIED, (good) => stock[good] ?? 0);
  if (!ware || (stock[ware] ?? 0) < PLENTY || totalOf(scout.pack) > 0 || !fordsSafely(scout.units)) return null;
  return attempt(view, { type: "load", party: scout.id, pack: { [ware]: WARES_PACKED } });
}

function setOut(outlook: Outlook): Move | null {
  const { view } = outlook;
  const [main, scout] = [mainParty(view), musteredParty(view)];
  if (scout) return packWares(view, scout) ?? sendScout(outlook, scout);
  const units = main && isAtRest(main) && spareBand(view, main, 1);
  if (!units || destinationFrom(outlook, main.hex) === undefined) return null;
  return attempt(view, { type: "split", party: main.id, units });
}

export const explore: Tactic = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || view.me.settlements.length === 0) return null;
  if (turnsLeft(view) < FEWEST_TURNS_LEFT || !mainParty(view)) return null;
  // A handful of people cannot do without one of their number.
  if (populationOf(view.me) < HUNTING_BAND) return null;
  const isScoutOut = view.me.parties.some(
    ({ away, march, travel, units }) => (away || march || travel) && fordsSafely(units),
  );
  if (seeksPrey(outlook) ? !isScoutOut : !isAnyoneOut(view) && dayOfSeason(view) < SEASON.setsOutBefore)
    return setOut(outlook);
  const isFed = ({ pack }: Party) => isGatheringSure(view) || (pack.food ?? 0) >= CHANCY_RATIONS;
  // One scout is enough, so whoever else is abroad alone comes home.
  const scout = view.me.parties.find(({ away, units }) => away && fordsSafely(units));
  return scout && isAtRest(scout) && isFed(scout) && !isEngaged(view, scout) ? sendScout(outlook, scout) : null;
};

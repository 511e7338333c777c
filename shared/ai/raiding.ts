import { FEWEST_RAIDERS } from "../advice/dealings/threats.ts";
import { foragersIn, turnsLeft } from "../advice/household.ts";
import type { Outlook } from "../advice/outlook.ts";
import {
  approachTo,
  canMove,
  isAtRest,
  isMustered,
  mainParty,
  musteredParty,
  spareBand,
  stepsFrom,
} from "../advice/steps/parties.ts";
import { isSettlers } from "../advice/steps/settling.ts";
import { firstOf } from "../advice/steps/step.ts";
import { FORD_STARS } from "../content/basics.ts";
import { TASKS } from "../content/tasks.ts";
import { UNIT_IDS, UNITS, type Units } from "../content/units.ts";
import { addTo } from "../kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Party } from "../model/god.ts";
import { canStrike, quarriesOf } from "../rules/movement/raid.ts";
import { peopleIn } from "../rules/tribe/people.ts";
import { gainFromRaid } from "./plunder.ts";
import { attempt, type Move, type Tactic } from "./tactic.ts";

const STRIKING_RANGE = { settlement: 10, party: 4 };
const COST_PER_STEP = 0.25;
const STEPS_PER_TURN = 2.3;
const LARGEST_BAND = 9;
/** Soldiers who cannot forage, and so are never missed at home. */
const ELITE = UNIT_IDS.filter((unit) => UNITS[unit].soldier && !TASKS.gatherFood.workers.includes(unit));

export const declareRaid: Tactic = (outlook) => {
  const { view } = outlook;
  const { parties } = view.me;
  if (!canMove(view) || view.atlas.parties.length === 0 || parties.some(({ raid }) => raid)) return null;
  const quarries = quarriesOf(view);
  return firstOf(parties, (party) => {
    if (peopleIn(party.units) < FEWEST_RAIDERS || isSettlers(view, party)) return null;
    const quarry = quarries.find((seen) => canStrike(party, seen) && gainFromRaid(outlook, party.units, seen) > 0);
    return quarry ? attempt(view, { type: "raid", party: party.id, target: quarry.target }) : null;
  });
};

/** With this much Power no crossing can fail. */
export const daresToFord = ({ me }: View): boolean => me.power >= FORD_STARS;

function ambushFor(outlook: Outlook, from: Hex, units: Units): { to: Hex; ford: boolean } | null {
  const { view } = outlook;
  if (peopleIn(units) < FEWEST_RAIDERS) return null;
  const range = Math.min(STRIKING_RANGE.settlement, turnsLeft(view) * STEPS_PER_TURN);
  const targets = quarriesOf(view).flatMap((quarry) => {
    const away = distanceToNearest(from, quarry.hexes);
    // Travellers will not wait to be caught.
    if (away <= 1 || away > Math.min(range, STRIKING_RANGE[quarry.target.kind])) return [];
    const gain = gainFromRaid(outlook, units, quarry) - away * peopleIn(units) * COST_PER_STEP;
    return gain > 0 ? { hexes: quarry.hexes, gain } : [];
  });
  if (targets.length === 0) return null;
  targets.sort((a, b) => b.gain - a.gain);
  return firstOf(daresToFord(view) ? [false, true] : [false], (ford) => {
    const steps = stepsFrom(view, from, range + 1, ford);
    const gates = targets.flatMap(({ hexes }) => hexes.toSorted((a, b) => distance(a, from) - distance(b, from)));
    const [to] = gates.flatMap((hex) => approachTo(steps, hex) ?? []);
    return to === undefined || to === from ? null : { to, ford };
  });
}

function sendBand(outlook: Outlook, band: Party): Move | null {
  const ambush = ambushFor(outlook, band.hex, band.units);
  return ambush && attempt(outlook.view, { type: "march", party: band.id, ...ambush });
}

/** Sends the fighters after a rival. Enough stay behind to feed the village. */
export const sendRaiders: Tactic = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || view.atlas.settlements.length + view.atlas.parties.length === 0) return null;
  const [main, band] = [mainParty(view), musteredParty(view)];
  if (band) return sendBand(outlook, band);
  // A lone scout who is already abroad holds nobody back.
  const out = view.me.parties.find(
    (party) => isMustered(party) || ((party.away || party.march) && peopleIn(party.units) > 1),
  );
  if (out) return out.away && isAtRest(out) && !isSettlers(view, out) ? sendBand(outlook, out) : null;
  const units = main && isAtRest(main) && spareBand(view, main, Math.min(LARGEST_BAND, foragersIn(main.units)));
  if (!units) return null;
  for (const unit of ELITE) addTo(units, unit, main.units[unit] ?? 0);
  return ambushFor(outlook, main.hex, units) && attempt(view, { type: "split", party: main.id, units });
};

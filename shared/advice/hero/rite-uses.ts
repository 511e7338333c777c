import { FORD_STARS } from "../../content/basics.ts";
import { BUILDINGS } from "../../content/buildings.ts";
import type { RiteId } from "../../content/rites.ts";
import { best, sum } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, neighbours, within } from "../../kernel/hex.ts";
import { chanceOf } from "../../kernel/odds.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { aimsOf, type Worker } from "../../rules/adventure/rites.ts";
import { hexesFor, isFord, routeOf } from "../../rules/movement/travel.ts";
import { wouldDrown } from "../../rules/movement/walking.ts";
import { fieldOfStudy, isResearchOpen } from "../../rules/research/progress.ts";
import { buildingsOf } from "../../rules/tribe/effects.ts";
import { escortOf, peopleIn, populationOf, unitsOf } from "../../rules/tribe/people.ts";
import { poolFor } from "../../rules/tribe/pools.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { farmFood } from "../../rules/upkeep/income.ts";
import { isLand, isOnMap, terrainAt } from "../../world/terrain.ts";
import { threatsTo } from "../dealings/threats.ts";
import { foragersIn, turnsLikely } from "../household.ts";
import type { Mind } from "../mind.ts";
import { forestBeside, freePlots } from "../plan/ground.ts";
import { xpFrom } from "../plan/xp.ts";
import { mainParty } from "../steps/parties.ts";
import { LIFE_WORTH, priceOf, XP_WORTH } from "../worth.ts";

/** What each rite would bring now, in the scale of `PRICES`, and where to aim it. */

const WORTH = { perForager: 1.2, perBuilder: 1, research: 7, ward: 13, sight: 2.5, quarry: 7, perMarcher: 0.7 };
const PER_TURN = { farmland: 0.9, forest: 1.5, perMiner: 0.5 };
const AT_HEELS = 2;
const LONG_MARCH = 4;
/** A building that is further on than this needs no help. */
const BARELY_BEGUN = 50;
const HERD_RANGE = 5;
const SIGHT = { away: 7, radius: 2, leastUnseen: 10 };

interface Use {
  worth: (view: View, mind: Mind) => number;
  aim?: (view: View, by: Worker) => Hex | undefined;
}

const threatened = (view: View): Hex | undefined =>
  view.me.settlements.find(({ hexes, safeUntil }) => safeUntil <= view.board.turn && threatsTo(view, hexes).length > 0)
    ?.hex;

function lacksHerd(view: View): boolean {
  const { me, atlas } = view;
  return !atlas.sites.some(({ kind, hex }) => kind === "herd" && distanceToNearest(hex, homeHexes(me)) <= HERD_RANGE);
}

function darkestNear({ me, atlas: { terrain } }: View): Hex | undefined {
  const from = escortOf(me)?.hex ?? 0;
  const isUnseen = (hex: Hex) => isOnMap(terrain, hex) && !terrainAt(terrain, hex);
  const unseenRound = (hex: Hex) => within(hex, SIGHT.radius).filter(isUnseen).length;
  const darkest = best(within(from, SIGHT.away).filter(isUnseen), unseenRound);
  return darkest !== undefined && unseenRound(darkest) >= SIGHT.leastUnseen ? darkest : undefined;
}

const settingOut = ({ me }: View): Party[] => me.parties.filter(({ march, travel }) => march && !travel);

/** The people whom this turn's fords can be expected to drown. */
function drownings(view: View): number {
  const atRisk = sum(settingOut(view), (party) => {
    const route = party.march?.ford && wouldDrown(view, party) > 0 ? routeOf(view, party, party.march.to, true) : null;
    return route?.slice(0, hexesFor(view, 0)).some((hex) => isFord(view, party, hex)) ? wouldDrown(view, party) : 0;
  });
  return atRisk && atRisk * (1 - chanceOf(poolFor(view, "ford"), FORD_STARS));
}

/** Travellers with a larger band of a rival's at their heels. */
const hunted = (view: View): Party | undefined =>
  view.me.parties.find(
    ({ away, hex, units, veiledUntil }) =>
      away &&
      veiledUntil <= view.board.turn &&
      threatsTo(view, [hex]).some(
        (band) => peopleIn(band.units) > peopleIn(units) && distance(band.hex, hex) <= AT_HEELS,
      ),
  );

/** Land of its own that burns wood, or that would make a riverside farm if only it were plains. */
function barren(view: View): Hex | undefined {
  const { me, atlas } = view;
  const frozen = me.settlements.flatMap(({ hexes }) => hexes).find((hex) => terrainAt(atlas.terrain, hex) === "tundra");
  const plots = me.settlements.flatMap((settlement) => freePlots(view, settlement));
  if (frozen !== undefined || plots.some((hex) => terrainAt(atlas.terrain, hex) === "plains")) return frozen;
  return plots.find((hex) => farmFood(view, hex) > 1);
}

function treeless(view: View): Hex | undefined {
  const hexes = view.me.settlements[0]?.hexes ?? [];
  if (hexes.some((hex) => forestBeside(view, hex) !== undefined)) return undefined;
  return hexes.flatMap(neighbours).find((hex) => !hexes.includes(hex) && isLand(view.atlas.terrain, hex));
}

function lowMine({ me, atlas }: View): Hex | undefined {
  const buildings = buildingsOf(me);
  const isFarmed = (hex: Hex) => buildings.some((farm) => farm.kind === "farm" && farm.hex === hex);
  return buildings.find(
    ({ kind, hex }) => BUILDINGS[kind].ore && !isFarmed(hex) && terrainAt(atlas.terrain, hex) !== "mountains",
  )?.hex;
}

/** A change to the land, which pays a little on every turn that is left. */
const reshaping = (aim: (view: View) => Hex | undefined, perTurn: (view: View) => number): Use => ({
  worth: (view, { foresight }) =>
    aim(view) === undefined ? 0 : perTurn(view) * Math.min(foresight, turnsLikely(view)),
  aim,
});

export const USES: Record<RiteId, Use> = {
  blessHarvest: { worth: ({ me }) => sum(me.parties, ({ units }) => foragersIn(units)) * WORTH.perForager },
  singingStones: {
    worth: ({ me }) =>
      me.projects.some(({ progress }) => progress <= BARELY_BEGUN) ? populationOf(me) * WORTH.perBuilder : 0,
  },
  wakingDream: {
    worth: (view, { curiosity }) => (isResearchOpen(view) && fieldOfStudy(view) ? WORTH.research * curiosity : 0),
  },
  callHerd: {
    worth: (view) => (xpFrom(view, "firstAnimal") > 0 && lacksHerd(view) ? xpFrom(view, "firstAnimal") * XP_WORTH : 0),
    aim: (view, by) => best(aimsOf(view, "callHerd", by), (hex) => -distance(hex, mainParty(view)?.hex ?? hex)),
  },
  ward: { worth: (view) => (threatened(view) === undefined ? 0 : WORTH.ward), aim: threatened },
  partWaters: { worth: (view) => drownings(view) * LIFE_WORTH },
  shortenRoad: {
    worth: (view) =>
      sum(settingOut(view), ({ hex, march, units }) =>
        distance(hex, march?.to ?? hex) >= LONG_MARCH ? peopleIn(units) * WORTH.perMarcher : 0,
      ),
  },
  veil: {
    worth: (view) => {
      const party = hunted(view);
      return party ? (priceOf(party.pack) / 2 + LIFE_WORTH) / 2 : 0;
    },
    aim: (view) => hunted(view)?.hex,
  },
  greening: reshaping(barren, () => PER_TURN.farmland),
  wildwood: reshaping(treeless, () => PER_TURN.forest),
  upthrust: reshaping(lowMine, ({ me }) => (unitsOf(me.parties).miner ?? 0) * PER_TURN.perMiner),
  farSight: {
    worth: (view, { peace }) =>
      peace < 0 && view.me.age > 0 && view.atlas.settlements.length === 0 ? WORTH.quarry : WORTH.sight,
    aim: darkestNear,
  },
};

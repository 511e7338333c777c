import { BUILDINGS, VILLAGE_SPACING } from "../../content/buildings.ts";
import { addAll, best, covers, sum } from "../../kernel/counts.ts";
import { distanceToNearest, type Hex, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { hasLair, settledHexes } from "../../rules/growth/plots.ts";
import { peopleIn } from "../../rules/tribe/people.ts";
import { isLand, terrainAt } from "../../world/terrain.ts";
import { isGatheringSure } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { farmlandAt, forestBeside, frostAt } from "../plan/ground.ts";
import { xpFrom } from "../plan/xp.ts";
import {
  canMove,
  isAnyoneOut,
  isAtRest,
  mainParty,
  marchTo,
  muster,
  musteredParty,
  pickBand,
  spareBand,
  stepsFrom,
} from "./parties.ts";
import { fundedWishes } from "./purchases.ts";
import { type Adviser, firstOf, ifLegal, type Step } from "./step.ts";

const [VILLAGE_COST = {}] = BUILDINGS.village.costs;
const SEARCH_STEPS = { first: 3, later: 6 };
const APPEAL = { ownFarmland: 1.5, nearFarmland: 0.4, forest: 4, openGround: 3, perStep: { first: 0.4, later: 3 } };
const FARM_HEXES_THAT_COUNT = 3;
const SETTLERS = 3;
const HELPERS = ["lumberjack", "farmer", "fisherman", "miner"] as const;
const FOOD_PER_SETTLER = 3;
/** Settlers also take wood for the fire, in case they camp on tundra. */
const FIREWOOD = 1;
const BUILDERS_FIREWOOD = 2;

function appealOf(view: View, hex: Hex): number {
  const { terrain } = view.atlas;
  const around = neighbours(hex).filter((next) => isLand(terrain, next));
  const farmland = around.map((next) => farmlandAt(view, next)).sort((a, b) => b - a);
  // Stone is gathered only where there is no forest.
  const hasStone = [hex, ...around].some((next) => terrainAt(terrain, next) !== "forest");
  return (
    farmlandAt(view, hex) * APPEAL.ownFarmland +
    sum(farmland.slice(0, FARM_HEXES_THAT_COUNT), (food) => food * APPEAL.nearFarmland) +
    (forestBeside(view, hex) === undefined ? 0 : APPEAL.forest) +
    (hasStone ? APPEAL.openGround : 0) +
    Math.min(around.length, FARM_HEXES_THAT_COUNT) +
    frostAt(view, hex)
  );
}

function bestSite(view: View, party: Party): Hex | undefined {
  const village = view.me.settlements.length === 0 ? "first" : "later";
  const settled = settledHexes(view);
  const search = (most: number) => {
    const steps = stepsFrom(view, party.hex, most, false);
    const free = [...steps.keys()].filter(
      (hex) => distanceToNearest(hex, settled) >= VILLAGE_SPACING && !hasLair(view, hex),
    );
    return best(free, (hex) => appealOf(view, hex) - (steps.get(hex) ?? 0) * APPEAL.perStep[village]);
  };
  return search(SEARCH_STEPS[village]) ?? (village === "first" ? search(SEARCH_STEPS.later) : undefined);
}

const foundAt = (view: View, hex: Hex): Step | null =>
  ifLegal(view, { type: "build", building: "village", hex }, { kind: "foundVillage" }, hex);

/** Builders who had burnt their last log would freeze before the roof was on. */
const costWithFirewood = (view: View) => addAll({ wood: isGatheringSure(view) ? 0 : BUILDERS_FIREWOOD }, VILLAGE_COST);

function settleCamp(view: View, camp: Party): Step | null {
  const begun = view.me.projects.find(({ kind }) => kind === "village");
  if (camp.march) return null;
  if (begun) return isAtRest(camp) ? marchTo(view, camp, begun.hex, { kind: "comeHome" }) : null;
  const canPay = covers(view.me.stock, VILLAGE_COST);
  // The land is weighed on arrival and again when there is something to build with, not on every turn between.
  const hasArrived = view.board.turn === 1 || view.briefing.report.some(({ kind }) => kind !== "worked");
  const site = canPay || hasArrived ? bestSite(view, camp) : undefined;
  if (site === undefined) return null;
  if (site === camp.hex) return covers(view.me.stock, costWithFirewood(view)) ? foundAt(view, site) : null;
  return isAtRest(camp) ? marchTo(view, camp, site, { kind: "seekSite" }) : null;
}

export const isSettlers = (view: View, party: Party): boolean =>
  xpFrom(view, "twoVillages") > 0 && peopleIn(party.units) > 1 && covers(party.pack, VILLAGE_COST);

function leadSettlers(view: View, party: Party): Step | null {
  if (party.march || !isSettlers(view, party)) return null;
  const here = party.away ? foundAt(view, party.hex) : null;
  if (here || !isAtRest(party)) return here;
  const site = bestSite(view, party);
  return site === undefined ? null : marchTo(view, party, site, { kind: "sendSettlers" });
}

function gatherSettlers(outlook: Outlook): Step | null {
  const { view } = outlook;
  const main = mainParty(view);
  if (!main || isAnyoneOut(view)) return null;
  if (!fundedWishes(outlook).some(({ purpose }) => purpose === "twoVillages")) return null;
  const site = bestSite(view, main);
  if (site === undefined) return null;
  const band = musteredParty(view);
  if (!band) {
    // Specialists can build a village too, so they make up the number.
    const foragers = spareBand(view, main, SETTLERS);
    const helper = pickBand(main.units, 1, HELPERS) ?? {};
    const units = foragers && addAll(foragers, peopleIn(foragers) < SETTLERS ? helper : {});
    return units && peopleIn(units) > 1 ? muster(view, main, units, { kind: "musterSettlers" }, site) : null;
  }
  const people = peopleIn(band.units);
  const food = Math.min(people * FOOD_PER_SETTLER, Math.floor((view.me.stock.food ?? 0) / 2));
  const pack = addAll({ food, wood: FIREWOOD }, VILLAGE_COST);
  if (people === 1 || covers(band.pack, VILLAGE_COST)) return null;
  return ifLegal(view, { type: "load", party: band.id, pack }, { kind: "packSettlers" }, band.hex);
}

export const adviseSettling: Adviser = (outlook) => {
  const { view } = outlook;
  const { parties, settlements, projects } = view.me;
  if (!canMove(view) || !parties[0]) return null;
  if (settlements.length === 0) return settleCamp(view, parties[0]);
  if (xpFrom(view, "twoVillages") === 0 || projects.some(({ kind }) => kind === "village")) return null;
  return firstOf(parties, (party) => leadSettlers(view, party)) ?? gatherSettlers(outlook);
};

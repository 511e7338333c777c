import type { Units } from "../../content/units.ts";
import { best, totalOf } from "../../kernel/counts.ts";
import { distance, type Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { OrdealSite } from "../../model/land.ts";
import { restInTent } from "../../rules/hero/rest.ts";
import { escortOf, peopleIn } from "../../rules/tribe/people.ts";
import { terrainAt } from "../../world/terrain.ts";
import { turnsLeft } from "../household.ts";
import { isEngaged } from "../steps/errands.ts";
import {
  approachTo,
  canMove,
  costPerStep,
  isAtRest,
  isBeside,
  isMustered,
  mainParty,
  marchTo,
  mayRoam,
  spareBand,
  stepsFrom,
} from "../steps/parties.ts";
import { fundedWishes } from "../steps/purchases.ts";
import { isSettlers } from "../steps/settling.ts";
import { type Adviser, firstOf, ifLegal, type Step } from "../steps/step.ts";
import { gainAtOrdeal, ordealsIn } from "./ordeals.ts";
import { alliesAt, gainAt, type Judge, type PerilSite, perilsIn } from "./stakes.ts";

/** The hero's journeys: out to a peril with a warband, and back to the people. */

const RANGE = { camp: 3, band: 6 };
/** The first turn has enough in it to learn. */
const FIRST_QUEST_TURN = 2;
const FEWEST_TURNS_LEFT = 3;
/** Past five, more people add little to the odds and much to the dead. */
const BAND_SIZES = [5, 3, 1];
/** A journey must promise at least this, for the dice may make it longer. */
const LEAST_GAIN = 2;
/** The Inventory Points that a tent uses up. */
const TENT_COST = 2;

interface Quest {
  site: PerilSite | OrdealSite;
  units: Units;
  to: Hex;
  gain: number;
}

const perilsWithin = (view: View, from: Hex, range: number): Quest["site"][] =>
  [...perilsIn(view), ...ordealsIn(view)].filter(({ hex }) => distance(from, hex) > 1 && distance(from, hex) <= range);

const rangeOf = ({ mind }: Judge): number => Math.round(RANGE.band * Math.sqrt(mind.daring));

function bestQuest(
  outlook: Judge,
  sheet: HeroSheet,
  from: Hex,
  bands: Units[],
  range = rangeOf(outlook),
): Quest | undefined {
  const { view } = outlook;
  let steps: Map<Hex, number> | undefined;
  const stepCost = costPerStep(view);
  const quests = perilsWithin(view, from, range).flatMap((site) =>
    bands.flatMap((units) => {
      const prize = site.kind === "ordeal" ? gainAtOrdeal(outlook, site) : gainAt(outlook, site, sheet, units);
      const gainAfter = (taken: number) => prize - taken * peopleIn(units) * stepCost;
      if (gainAfter(distance(from, site.hex) - 1) < LEAST_GAIN) return [];
      steps ??= stepsFrom(view, from, range, false);
      const to = approachTo(steps, site.hex);
      if (to === undefined || terrainAt(view.atlas.terrain, to) === "tundra") return [];
      return { site, units, to, gain: gainAfter(steps.get(to) ?? 0) };
    }),
  );
  const quest = best(quests, ({ gain }) => gain);
  return quest && quest.gain >= LEAST_GAIN ? quest : undefined;
}

function leadOn(outlook: Judge, sheet: HeroSheet, party: Party, range?: number): Step | null {
  const quest = bestQuest(outlook, sheet, party.hex, [party.units], range);
  if (!quest) return null;
  return marchTo(outlook.view, party, quest.to, {
    kind: "quest",
    hero: sheet.name,
    site: quest.site,
    stage: "march",
  });
}

/** What a tent would make of the hero's gain at a peril, after its cost. */
export function gainAfterTent(outlook: Judge, site: Pick<PerilSite, "id" | "peril">, sheet: HeroSheet, units: Units) {
  const rested = restInTent(sheet);
  return rested.ok ? gainAt(outlook, site, rested.value, units) - TENT_COST : 0;
}

export const adviseFacing: Adviser = (outlook) => {
  const { view } = outlook;
  const [party, sheet] = [escortOf(view.me), view.me.hero?.sheet];
  if (!canMove(view) || !party || !sheet || party.raid) return null;
  return firstOf([...ordealsIn(view), ...perilsIn(view)], (site) => {
    if (!isBeside(party, site.hex)) return null;
    const reason = { kind: "quest", hero: sheet.name, site, stage: "enter" } as const;
    const enter = () => ifLegal(view, { type: "enter", party: party.id, site: site.id }, reason, site.hex);
    if (site.kind === "ordeal") return gainAtOrdeal(outlook, site) > 0 ? enter() : null;
    const gain = gainAt(outlook, site, sheet, party.units);
    if (gain > 0 && alliesAt(view, site.id).length > 0) {
      const reason = { kind: "hero", hero: sheet.name, care: "rally" } as const;
      return ifLegal(view, { type: "rally", party: party.id, site: site.id }, reason, site.hex);
    }
    if (party.away && gainAfterTent(outlook, site, sheet, party.units) > gain) {
      return ifLegal(view, { type: "tent" }, { kind: "hero", hero: sheet.name, care: "tent" }, party.hex);
    }
    return gain > 0 ? enter() : null;
  });
};

/** Sends on a party that has the hero and is free to go: a new warband, one in the field, or a whole camp. */
export const adviseQuesting: Adviser = (outlook) => {
  const { view } = outlook;
  const { hero, settlements, parties, projects } = view.me;
  const party = escortOf(view.me);
  if (!canMove(view) || !hero || !party || !isAtRest(party) || view.board.turn < FIRST_QUEST_TURN) return null;
  if (isMustered(party)) return leadOn(outlook, hero.sheet, party);
  if (settlements.length > 0) {
    const isFree = party.away && mayRoam(view, party) && !isEngaged(view, party) && !isSettlers(view, party);
    return isFree ? leadOn(outlook, hero.sheet, party) : null;
  }
  // Wanderers carry their home with them, until they have the makings of a village.
  const isRoaming = parties.length === 1 && projects.length === 0;
  const canSettle = () => fundedWishes(outlook).some(({ purpose }) => purpose === "village");
  return isRoaming && !canSettle() ? leadOn(outlook, hero.sheet, party, RANGE.camp) : null;
};

export const adviseWarband: Adviser = (outlook) => {
  const { view } = outlook;
  const { hero, parties, settlements } = view.me;
  const main = mainParty(view);
  if (!canMove(view) || !hero || !main || hero.party !== main.id || !isAtRest(main)) return null;
  if (settlements.length === 0 || turnsLeft(view) < FEWEST_TURNS_LEFT) return null;
  // A lone scout who is already abroad holds nobody back.
  const isBusy = parties.some(
    (party) => isMustered(party) || ((party.away || party.march) && peopleIn(party.units) > 1),
  );
  if (isBusy || perilsWithin(view, main.hex, rangeOf(outlook)).length === 0) return null;
  const bands = BAND_SIZES.flatMap((size) => spareBand(view, main, size) ?? []);
  const quest = bestQuest(outlook, hero.sheet, main.hex, bands);
  if (!quest) return null;
  const reason = { kind: "quest", hero: hero.sheet.name, site: quest.site, stage: "muster" } as const;
  return ifLegal(view, { type: "split", party: main.id, units: quest.units, hero: true }, reason, quest.site.hex);
};

/** A hero who is alone, or idle with a few people at home, goes back to where warbands are raised. */
export const adviseReunion: Adviser = ({ view }) => {
  const { hero } = view.me;
  const [party, main] = [escortOf(view.me), mainParty(view)];
  if (!canMove(view) || !hero || !party || !main || party === main || !isAtRest(party)) return null;
  if (!hero.alone && (party.away || isMustered(party) || totalOf(party.units) >= totalOf(main.units))) return null;
  const reason = { kind: "hero", hero: hero.sheet.name, care: "reunion" } as const;
  return (
    ifLegal(view, { type: "escort", party: main.id }, reason, main.hex) ??
    (hero.alone && marchTo(view, party, main.hex, reason, true))
  );
};

import { BRONZE_AGE } from "../../content/ages.ts";
import { type EncounterRef, encounterOf, isGuarded } from "../../content/encounters.ts";
import type { Units } from "../../content/units.ts";
import { best } from "../../kernel/counts.ts";
import { distance, type Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Site } from "../../model/land.ts";
import { movesGoods } from "../../rules/trade/offers.ts";
import { peopleIn } from "../../rules/tribe/people.ts";
import type { Animal } from "../../vocabulary/goods.ts";
import { foragersIn, turnsLeft } from "../household.ts";
import { roughLairOdds } from "../odds.ts";
import type { Outlook } from "../outlook.ts";
import { gloryWorth, rewardWorth } from "../rewards.ts";
import { herdWorth, LEAST_HERD_WORTH } from "../work/appraisal.ts";
import { LIFE_WORTH } from "../worth.ts";
import {
  approachTo,
  canMove,
  costPerStep,
  fordsSafely,
  isAnyoneOut,
  isAtRest,
  isBeside,
  mainParty,
  marchTo,
  mayRoam,
  muster,
  musteredParty,
  spareBand,
  stepsFrom,
} from "./parties.ts";
import { isSettlers } from "./settling.ts";
import { type Adviser, firstOf, ifLegal, type Step } from "./step.ts";

/** Short trips for finds, lairs and wild herds. */

const RANGE = { alone: 6, band: 4 };
const LEAST_WIN = 0.9;
const MOST_LOSSES = 0.7;
const FEWEST_TURNS_LEFT = 3;
const FEWEST_FOR_A_LAIR = 3;
/** Nobody can tame and forage on the same day, so a tamer sets out with this many meals. */
const TAMERS_MEALS = 2;

function siteWorth(view: View, encounter: EncounterRef): number {
  const { reward, level } = encounterOf(encounter);
  return rewardWorth(reward) + gloryWorth(view, level);
}

const isLair = (site: Site): boolean => site.kind === "encounter" && isGuarded(site.encounter);

function tamingWorth(view: View, animal: Animal, units: Units): number {
  const worth = view.me.age >= BRONZE_AGE && foragersIn(units) > 0 ? herdWorth(view, animal) : 0;
  return worth >= LEAST_HERD_WORTH ? worth : 0;
}

/** What these people would gain at a site; nothing if it is too much for them. */
function prizeAt({ view, mind }: Outlook, site: Site, units: Units): number {
  if (site.kind === "mammoth" || site.kind === "peril" || site.kind === "ordeal") return 0;
  if (view.me.thisTurn.sitesTried.includes(site.id)) return 0;
  if (site.kind === "herd") return tamingWorth(view, site.animal, units);
  if (!isLair(site)) return siteWorth(view, site.encounter);
  if (peopleIn(units) < FEWEST_FOR_A_LAIR) return 0;
  const { win, losses } = roughLairOdds(view, units, site.encounter, site.hex);
  return win < LEAST_WIN || losses > MOST_LOSSES
    ? 0
    : win * siteWorth(view, site.encounter) * mind.daring - losses * LIFE_WORTH;
}

interface Errand {
  site: Site;
  units: Units;
  to: Hex;
  gain: number;
}

function bestErrand(outlook: Outlook, from: Hex, bandFor: (site: Site) => Units | null): Errand | undefined {
  const { view } = outlook;
  const maps = new Map<boolean, Map<Hex, number>>();
  const stepCost = costPerStep(view);
  const errands = view.atlas.sites.flatMap((site) => {
    const away = distance(from, site.hex);
    const units = away > 1 && away <= RANGE.alone && bandFor(site);
    if (!units) return [];
    const alone = fordsSafely(units);
    const range = RANGE[alone ? "alone" : "band"];
    const prize = away <= range ? prizeAt(outlook, site, units) : 0;
    const gainAfter = (steps: number) => prize - steps * peopleIn(units) * stepCost;
    if (gainAfter(away - 1) <= 0) return [];
    const steps = maps.get(alone) ?? stepsFrom(view, from, range, alone);
    maps.set(alone, steps);
    const to = approachTo(steps, site.hex);
    return to === undefined ? [] : { site, units, to, gain: gainAfter(steps.get(to) ?? 0) };
  });
  return best(
    errands.filter(({ gain }) => gain > 0),
    ({ gain }) => gain,
  );
}

export const adviseEntering: Adviser = (outlook) =>
  firstOf(canMove(outlook.view) ? outlook.view.me.parties : [], (party) =>
    firstOf(outlook.view.atlas.sites, (site) => {
      if (site.kind !== "encounter" || !isBeside(party, site.hex) || prizeAt(outlook, site, party.units) <= 0)
        return null;
      const reason = { kind: "errand", site, stage: "enter" } as const;
      return ifLegal(outlook.view, { type: "enter", party: party.id, site: site.id }, reason, site.hex);
    }),
  );

/** A lone traveller who has just met a rival stays for a turn, so that there is time to trade. */
const isCalling = ({ briefing }: View, party: Party): boolean =>
  party.away &&
  peopleIn(party.units) === 1 &&
  briefing.contacts.some((contact) => contact.party === party.id) &&
  briefing.report.some((event) => event.kind === "arrived" && event.hex === party.hex);

/** Whether a party has work where it stands that it came for. */
export const isEngaged = (view: View, party: Party): boolean =>
  isCalling(view, party) ||
  view.me.offers.some((offer) => offer.party === party.id && movesGoods(offer)) ||
  view.me.projects.some(({ hex, settlement }) => settlement === null && isBeside(party, hex)) ||
  view.atlas.sites.some(
    (site) => site.kind === "herd" && isBeside(party, site.hex) && tamingWorth(view, site.animal, party.units) > 0,
  );

function canFeedTamers({ me }: View, party: Party, units: Units): boolean {
  const food = party.pack.food ?? 0;
  return party.away ? food >= peopleIn(units) : food + (me.stock.food ?? 0) >= peopleIn(units) * TAMERS_MEALS;
}

function packMeals(view: View, { id, away, pack, units, hex }: Party): Step | null {
  const food = peopleIn(units) * TAMERS_MEALS;
  if (away || (pack.food ?? 0) >= food) return null;
  return ifLegal(view, { type: "load", party: id, pack: { ...pack, food } }, { kind: "packTamer" }, hex);
}

function sendOn(outlook: Outlook, party: Party): Step | null {
  const { view } = outlook;
  const { units } = party;
  const errand = bestErrand(outlook, party.hex, ({ kind }) =>
    kind !== "herd" || canFeedTamers(view, party, units) ? units : null,
  );
  if (!errand) return null;
  const { site, to } = errand;
  const packing = site.kind === "herd" ? packMeals(view, party) : null;
  return packing ?? marchTo(view, party, to, { kind: "errand", site, stage: "march" });
}

function sendFromHome(outlook: Outlook): Step | null {
  const { view } = outlook;
  const [main, band] = [mainParty(view), musteredParty(view)];
  if (band) return sendOn(outlook, band);
  if (!main || !isAtRest(main) || !view.atlas.sites.some(({ hex }) => distance(hex, main.hex) <= RANGE.alone))
    return null;
  const [fighters, scout] = [spareBand(view, main, foragersIn(main.units)), spareBand(view, main, 1)];
  const tamer = scout && canFeedTamers(view, main, scout) ? scout : null;
  const errand = bestErrand(outlook, main.hex, (site) =>
    isLair(site) ? fighters : site.kind === "herd" ? tamer : scout,
  );
  if (!errand) return null;
  return muster(view, main, errand.units, { kind: "errand", site: errand.site, stage: "muster" }, errand.site.hex);
}

export const adviseErrand: Adviser = (outlook) => {
  const { view } = outlook;
  if (!canMove(view) || turnsLeft(view) < FEWEST_TURNS_LEFT) return null;
  if (!isAnyoneOut(view)) return sendFromHome(outlook);
  // A camp needs its people and what they found too badly for one errand to lead to another.
  if (view.me.settlements.length === 0) return null;
  const isFree = (party: Party) =>
    party.away && isAtRest(party) && mayRoam(view, party) && !isEngaged(view, party) && !isSettlers(view, party);
  return firstOf(view.me.parties.filter(isFree), (party) => sendOn(outlook, party));
};

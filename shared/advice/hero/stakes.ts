import { SCHEME_TOLL, VILLAIN_AWAY_TURNS } from "../../content/adventure.ts";
import { type SchemeHarm, VILLAINS } from "../../content/fabula/villains.ts";
import type { Units } from "../../content/units.ts";
import type { View } from "../../model/game.ts";
import type { Peril } from "../../model/hero.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { Site } from "../../model/land.ts";
import { boutOf, delveOf, describePeril, hasVillain, nextEncounter, roomsOf } from "../../rules/adventure/perils.ts";
import { populationOf } from "../../rules/tribe/people.ts";
import type { Resource } from "../../vocabulary/goods.ts";
import { isEnemy } from "../dealings/regard.ts";
import { isGatheringSure, turnsLeft } from "../household.ts";
import type { Outlook } from "../outlook.ts";
import { gloryWorth, rewardWorth } from "../rewards.ts";
import { LIFE_WORTH, PRICES } from "../worth.ts";
import { roughChances } from "./chances.ts";

/** What a peril stands to win and lose a people. */

export type Judge = Pick<Outlook, "view" | "mind">;

export type PerilSite = Extract<Site, { kind: "peril" }>;

export const perilsIn = ({ atlas, me }: View): PerilSite[] =>
  atlas.sites.filter((site): site is PerilSite => site.kind === "peril" && !me.thisTurn.sitesTried.includes(site.id));

/** A first conflict should be one to remember fondly. */
const LEAST_WIN = { first: 0.85, later: 0.72 };
export const LEVEL_WORTH = 4;
/** Standing by a neighbour who has called for help. */
const FELLOWSHIP = 6;
const VILLAIN_LEVELS = 2;
/** Half the hero's coins, and the way home. */
const DEFEAT_COST = 5;
/** Where food is hard to come by, the dead are hard to replace. */
const GRIEF = { sure: 1, chancy: 1.5 };
/** A small people that went from one conflict to the next would never have the hands to build. */
const FEWEST_TO_RISK = { first: 3, later: 5 };
const TAKES: Partial<Record<SchemeHarm, Resource>> = { blightFood: "food", stealGold: "gold", burnWood: "wood" };
/** A point of Power, or a hex laid waste. */
const OTHER_HARM = 3;

/** The harm that driving off one's own Villain would spare. */
function reliefFrom(view: View, peril: Peril): number {
  if (peril.kind !== "villain" || peril.haunts !== view.seat) return 0;
  const { size, harm } = VILLAINS[peril.villain].scheme;
  const good = TAKES[harm];
  const toll = good ? (view.me.stock[good] ?? 0) * SCHEME_TOLL * PRICES[good] : OTHER_HARM;
  return (toll * (peril.clock + Math.min(VILLAIN_AWAY_TURNS, turnsLeft(view)))) / size;
}

function clearingWorth(view: View, peril: Peril): number {
  const { level, reward } = describePeril(peril);
  const levels = hasVillain(peril) ? VILLAIN_LEVELS : 1;
  const hoard = peril.kind === "dungeon" ? rewardWorth(reward) : 0;
  return hoard + levels * LEVEL_WORTH + gloryWorth(view, level) + reliefFrom(view, peril);
}

/** The rivals who have rallied to a peril or are fighting there. Nobody stands beside an enemy. */
export function alliesAt(view: View, site: number): number[] {
  const gathering = view.gatherings.find((known) => known.site === site);
  const others = [...(gathering?.called ?? []), ...(gathering?.fighting ?? [])].filter((seat) => seat !== view.seat);
  return others.some((seat) => isEnemy(view, seat)) ? [] : others;
}

/** The conflicts that stand between a god and the end of a peril. */
function boutsAt({ me }: View, { id, peril }: Pick<PerilSite, "id" | "peril">) {
  const delve = delveOf(me, id);
  const { encounter, isAmbush } = nextEncounter(peril, delve);
  const later = peril.kind === "dungeon" ? roomsOf(peril).slice(delve.room + Number(!isAmbush)) : [];
  return [encounter, ...later].map((bout, index) => {
    const { level, reward } = boutOf(bout);
    return { level, isVillain: hasVillain(peril), prize: isAmbush && index === 0 ? 0 : rewardWorth(reward) };
  });
}

/** What a hero and a band can expect to gain, stopping when it is wise; nothing if it is too much for them. */
export function gainAt(
  { view, mind }: Judge,
  site: Pick<PerilSite, "id" | "peril">,
  sheet: HeroSheet,
  units: Units,
): number {
  const { me } = view;
  const outing = Object.keys(me.lore).length === 0 ? "first" : "later";
  if (populationOf(me) < FEWEST_TO_RISK[outing]) return 0;
  const allies = alliesAt(view, site.id).length;
  const company = { sheet, race: me.race, units, allies };
  const leastWin = LEAST_WIN[outing];
  const lifeWorth = LIFE_WORTH * GRIEF[isGatheringSure(view) ? "sure" : "chancy"];
  const atTheEnd = clearingWorth(view, site.peril) * mind.daring + (allies > 0 ? FELLOWSHIP : 0);
  return boutsAt(view, site).reduceRight((beyond, bout, earlier) => {
    const { win, losses } = roughChances(company, bout, earlier);
    const gain =
      win * ((bout.prize * mind.daring) / (1 + allies) + beyond) - (1 - win) * DEFEAT_COST - losses * lifeWorth;
    return win < leastWin ? 0 : Math.max(0, gain);
  }, atTheEnd);
}

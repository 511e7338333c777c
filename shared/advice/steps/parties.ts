import type { UnitId, Units } from "../../content/units.ts";
import { addTo, best, totalOf } from "../../kernel/counts.ts";
import { distance, type Hex, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { peopleIn, populationOf } from "../../rules/tribe/people.ts";
import { isPast } from "../../rules/tribe/phases.ts";
import { isLand, isWater } from "../../world/terrain.ts";
import { threatsTo } from "../dealings/threats.ts";
import { canSpare, foragersIn, isGatheringSure, stayingHome } from "../household.ts";
import { ifLegal, type Reason, type Step } from "./step.ts";

/** What every kind of journey has in common. */

/** Those who can feed themselves on the road. */
const SCOUTS: readonly UnitId[] = ["tribesman", "archer", "warrior"];

/** What it costs a people for each of them to go one hex and come back. Travellers still forage as they go. */
const COST_PER_STEP = { sure: 0.6, chancy: 2 };
const MISSED_BUILDING = 0.4;

export const costPerStep = (view: View): number =>
  COST_PER_STEP[isGatheringSure(view) ? "sure" : "chancy"] + (view.me.projects.length > 0 ? MISSED_BUILDING : 0);

export const canMove = ({ me }: View): boolean => !isPast(me, "movement");

/** Split off this turn. Such a party is never merged back the same turn, so advice cannot go round in circles. */
export const isMustered = ({ id, lineage }: Party): boolean => lineage.length > 0 && !lineage.includes(id);

/** It has no march and has not yet moved this turn. */
export const isAtRest = ({ march, travel, raid }: Party): boolean => !march && !travel && !raid;

export const mainParty = ({ me }: View): Party | undefined =>
  best(
    stayingHome(me).filter((party) => !isMustered(party)),
    ({ units }) => peopleIn(units),
  );

export const musteredParty = ({ me }: View): Party | undefined =>
  me.parties.find((party) => isMustered(party) && isAtRest(party) && !party.away);

/** A people sends out one party at a time. */
export const isAnyoneOut = ({ me }: View): boolean =>
  me.parties.some((party) => party.away || party.march || (isMustered(party) && party.travel));

/** A band that is most of its people comes home after one errand, or nothing would ever get built. */
export const mayRoam = ({ me }: View, { units }: Party): boolean => 2 * peopleIn(units) <= populationOf(me);

export function pickBand(from: Units, size: number, kinds: readonly UnitId[]): Units | null {
  const band: Units = {};
  for (const unit of kinds) addTo(band, unit, Math.min(from[unit] ?? 0, size - totalOf(band)));
  return totalOf(band) === size ? band : null;
}

/** The largest band, of up to `most` foragers, that home can do without. Soldiers go first. */
export function spareBand(view: View, from: Party, most: number): Units | null {
  // A party formed this turn has no lineage, so a band split from it could not be told from it.
  if (from.lineage.length === 0 || (most > 1 && threatsTo(view).length > 0)) return null;
  for (let size = Math.min(most, foragersIn(from.units), totalOf(from.units) - 1); size > 0; size--) {
    const band = pickBand(from.units, size, size === 1 ? SCOUTS : SCOUTS.toReversed());
    if (band && canSpare(view, band)) return band;
  }
  return null;
}

/** Half of a party drowns in a failed crossing, rounded down, so one alone is always safe. */
export const fordsSafely = (units: Units): boolean => peopleIn(units) === 1;

/** The steps to each known hex of land within `most` steps. */
export function stepsFrom({ atlas }: View, start: Hex, most: number, fords: boolean): Map<Hex, number> {
  const seen = new Set([start, ...atlas.settlements.flatMap(({ hexes }) => hexes)]);
  const steps = new Map([[start, 0]]);
  let edge = [start];
  for (let step = 1; step <= most; step++) {
    const next: Hex[] = [];
    for (const from of edge) {
      for (const hex of neighbours(from)) {
        if (seen.has(hex)) continue;
        const isDry = isLand(atlas.terrain, hex) || atlas.bridges.includes(hex);
        if (!isDry && !(fords && isWater(atlas.terrain, hex) && steps.has(from))) continue;
        seen.add(hex);
        next.push(hex);
        if (isDry) steps.set(hex, step);
      }
    }
    edge = next;
  }
  return steps;
}

/** The nearest reachable hex on or beside `target`. */
export const approachTo = (steps: ReadonlyMap<Hex, number>, target: Hex): Hex | undefined =>
  best(
    [target, ...neighbours(target)].filter((hex) => steps.has(hex)),
    (hex) => -(steps.get(hex) ?? 0),
  );

export const isBeside = (party: Party, hex: Hex): boolean => distance(party.hex, hex) <= 1;

export const marchTo = (
  view: View,
  party: Party,
  to: Hex,
  reason: Reason,
  ford = fordsSafely(party.units),
): Step | null => (to === party.hex ? null : ifLegal(view, { type: "march", party: party.id, to, ford }, reason, to));

export const muster = (view: View, party: Party, units: Units, reason: Reason, hex: Hex): Step | null =>
  ifLegal(view, { type: "split", party: party.id, units }, reason, hex);

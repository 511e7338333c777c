import { BOAT_CREW } from "../../content/tasks.ts";
import { TERRAINS } from "../../content/terrains.ts";
import type { Hex } from "../../kernel/hex.ts";
import { chanceOf } from "../../kernel/odds.ts";
import type { View } from "../../model/game.ts";
import type { Party, Travel } from "../../model/god.ts";
import { findPath, isOpenWater, isRoad } from "../../world/paths.ts";
import { terrainAt } from "../../world/terrain.ts";
import { hostsOf } from "../diplomacy/pacts.ts";
import { rulesOf } from "../tribe/effects.ts";
import { peopleIn } from "../tribe/people.ts";
import { poolFor } from "../tribe/pools.ts";
import { settlementAt } from "../tribe/stores.ts";

/** How far a roll carries a party. */

/** Past this, more stars buy nothing, even over mountains. */
const MOST_USEFUL_STARS = 6;

export const boatsNeeded = (party: Party): number => Math.ceil(Math.max(1, peopleIn(party.units)) / BOAT_CREW.ships);

/** A party that is already afloat may always sail on, even if it has grown. */
export const sails = (view: View, party: Party): boolean =>
  party.boats >= boatsNeeded(party) || isOpenWater(view.atlas, party.hex);

export const routeOf = (view: View, party: Party, to: Hex, fords: boolean): Hex[] | null =>
  findPath(view.atlas, party.hex, to, { fords, sails: sails(view, party), hosts: hostsOf(view.board, view.seat) });

export const isFord = (view: View, party: Party, hex: Hex): boolean =>
  !sails(view, party) && isOpenWater(view.atlas, hex);

export const hexesFor = (view: View, stars: number): number =>
  (stars >= 4 ? 3 : stars >= 2 ? 2 : 1) + rulesOf(view).extraMovement;

const isPaved = (view: View, hex: Hex): boolean => isRoad(view.atlas, hex) || settlementAt(view.me, hex) !== undefined;

export const setOut = (view: View, party: Party, stars: number): Travel => ({
  stars,
  steps: 0,
  climb: 0,
  onRoad: isPaved(view, party.hex),
  halted: false,
});

/** The journey after one more hex, or null if the roll does not stretch to it. */
export function stepInto(view: View, travel: Travel, hex: Hex): Travel | null {
  const climb = Math.max(travel.climb, TERRAINS[terrainAt(view.atlas.terrain, hex) ?? "plains"].climb);
  // A road may end at a settlement's gate, but a settlement's own streets are no road.
  const onRoad = travel.onRoad && (isRoad(view.atlas, hex) || (travel.steps > 0 && isPaved(view, hex)));
  const allowed = hexesFor(view, travel.stars - climb) + (onRoad ? 1 : 0);
  return travel.halted || travel.steps >= allowed ? null : { ...travel, steps: travel.steps + 1, climb, onRoad };
}

/** How many hexes of a path a journey covers this turn. A ford lands on the far bank and ends it. */
export function hexesCovered(view: View, party: Party, path: readonly Hex[], start: Travel): number {
  let travel: Travel | null = start;
  for (const [index, hex] of path.entries()) {
    travel = stepInto(view, travel, hex);
    if (!travel) return index;
    if (isFord(view, party, hex)) return index + 2;
  }
  return path.length;
}

/** The chance that a party reaches the end of a path this turn. */
export function chanceToArrive(view: View, party: Party, path: readonly Hex[]): number {
  const arrives = (travel: Travel) => hexesCovered(view, party, path, travel) === path.length;
  if (party.travel) return arrives(party.travel) ? 1 : 0;
  for (let stars = 0; stars <= MOST_USEFUL_STARS; stars++) {
    if (arrives(setOut(view, party, stars))) return chanceOf(poolFor(view, "move"), stars);
  }
  return 0;
}

/** How many more hexes of its march a party that has rolled would cover with these extra stars. */
export function hexesGained(view: View, party: Party, stars: number): number {
  const { travel, march } = party;
  const path = travel && march && routeOf(view, party, march.to, march.ford);
  return path ? hexesCovered(view, party, path, { ...travel, stars: travel.stars + stars }) : 0;
}

import type { BuildingId } from "../../content/buildings.ts";
import { BUILDINGS, SLOTS_PER_HEX } from "../../content/buildings.ts";
import type { Hex } from "../../kernel/hex.ts";
import { distance, distanceToNearest, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Settlement } from "../../model/god.ts";
import { claimableHexes } from "../../rules/growth/expand.ts";
import { fieldFault, hasFreePlot, plotsTaken, settledHexes } from "../../rules/growth/plots.ts";
import { farmFood } from "../../rules/upkeep/income.ts";
import { isLand, terrainAt } from "../../world/terrain.ts";

/** Which land is good for what. */

/** A tundra hex burns wood every turn for ever. */
const FROST = -4;
const MOUNTAIN_MINE = 1;
const FOREST_IN_REACH = 0.5;

export const farmlandAt = (view: View, hex: Hex): number =>
  terrainAt(view.atlas.terrain, hex) === "plains" ? farmFood(view, hex) : 0;

export const frostAt = (view: View, hex: Hex): number => (terrainAt(view.atlas.terrain, hex) === "tundra" ? FROST : 0);

export const forestBeside = (view: View, hex: Hex): Hex | undefined =>
  neighbours(hex).find((next) => terrainAt(view.atlas.terrain, next) === "forest");

/** Other buildings leave the best soil to the farms. */
export function fitness(view: View, kind: BuildingId, hex: Hex): number {
  if (kind === "farm") return farmlandAt(view, hex);
  const isRich = BUILDINGS[kind].ore && terrainAt(view.atlas.terrain, hex) === "mountains";
  return isRich ? MOUNTAIN_MINE : -farmlandAt(view, hex);
}

/** The hexes that a settlement could claim, best first. */
export function borderland(view: View, settlement: Settlement): Hex[] {
  const appeal = (hex: Hex) =>
    farmlandAt(view, hex) + frostAt(view, hex) + (forestBeside(view, hex) === undefined ? 0 : FOREST_IN_REACH);
  return claimableHexes(view, settlement)
    .map((hex) => ({ hex, appeal: appeal(hex) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ hex }) => hex);
}

/** Where a settlement's own people could lay a road or a bridge: a crossing first, then toward the nearest other village. */
export function waysOut(
  view: View,
  { hexes, hex: centre }: Settlement,
  isWarlike: boolean,
): { building: "road" | "bridge"; hex: Hex }[] {
  const { atlas } = view;
  const others = settledHexes(view).filter((hex) => !hexes.includes(hex));
  const open = [...new Set(hexes.flatMap(neighbours))]
    .filter((hex) => !fieldFault(view, "road", hex) && !view.me.projects.some((project) => project.hex === hex))
    .sort((a, b) => Math.sign(distanceToNearest(a, others) - distanceToNearest(b, others) || 0));
  const isCrossing = (hex: Hex) =>
    terrainAt(atlas.terrain, hex) === "river" &&
    neighbours(hex).some((bank) => isLand(atlas.terrain, bank) && distanceToNearest(bank, hexes) > 1);
  const isBridged = [
    ...atlas.bridges,
    ...view.me.projects.flatMap(({ kind, hex }) => (kind === "bridge" ? hex : [])),
  ].some((hex) => distance(hex, centre) <= hexes.length + 1);
  // A bridge costs more than a road, so it is worth it only where the river keeps raiders from the neighbours.
  const crossing = !isWarlike || isBridged || others.length === 0 ? [] : open.slice(0, 1).filter(isCrossing);
  return [
    ...crossing.map((hex) => ({ building: "bridge" as const, hex })),
    ...open.filter((hex) => isLand(atlas.terrain, hex)).map((hex) => ({ building: "road" as const, hex })),
  ];
}

export const plotsOn = (hex: Hex): Hex[] => Array.from({ length: SLOTS_PER_HEX }, () => hex);

/** A hex once for each building that it still has room for. */
export function freePlots({ me }: View, settlement: Settlement): Hex[] {
  const taken = plotsTaken(me, settlement);
  const usual = settlement.hexes.flatMap((hex) => plotsOn(hex).slice(taken.filter((plot) => plot.hex === hex).length));
  const storey = settlement.hexes.find((hex) => !usual.includes(hex) && hasFreePlot(me, settlement, hex));
  const claimed = me.thisTurn.claims.filter((claim) => claim.settlement === settlement.id);
  return [...usual, ...(storey === undefined ? [] : [storey]), ...claimed.flatMap(({ hex }) => plotsOn(hex))];
}

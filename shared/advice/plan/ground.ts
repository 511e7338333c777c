import type { BuildingId } from "../../content/buildings.ts";
import { BUILDINGS, SLOTS_PER_HEX } from "../../content/buildings.ts";
import type { Hex } from "../../kernel/hex.ts";
import { neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Settlement } from "../../model/god.ts";
import { claimableHexes } from "../../rules/growth/expand.ts";
import { hasFreePlot, plotsTaken } from "../../rules/growth/plots.ts";
import { farmFood } from "../../rules/upkeep/income.ts";
import { terrainAt } from "../../world/terrain.ts";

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

export const plotsOn = (hex: Hex): Hex[] => Array.from({ length: SLOTS_PER_HEX }, () => hex);

/** A hex once for each building that it still has room for. */
export function freePlots({ me }: View, settlement: Settlement): Hex[] {
  const taken = plotsTaken(me, settlement);
  const usual = settlement.hexes.flatMap((hex) => plotsOn(hex).slice(taken.filter((plot) => plot.hex === hex).length));
  const storey = settlement.hexes.find((hex) => !usual.includes(hex) && hasFreePlot(me, settlement, hex));
  const claimed = me.thisTurn.claims.filter((claim) => claim.settlement === settlement.id);
  return [...usual, ...(storey === undefined ? [] : [storey]), ...claimed.flatMap(({ hex }) => plotsOn(hex))];
}

import { ageAt, CLASSICAL_AGE } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId, SLOTS_PER_HEX, VILLAGE_SPACING, type WallKind } from "../../content/buildings.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { distanceToNearest, type Hex, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { God, Settlement, Structure } from "../../model/god.ts";
import { type Refusal, refuse } from "../../model/result.ts";
import { isRoad } from "../../world/paths.ts";
import { isLand, isWater, terrainAt } from "../../world/terrain.ts";
import { hasAbility } from "../tribe/effects.ts";

/** Where things may be built. */

export const TOWN_BUILDINGS = 4;
export const CITY_BUILDINGS = 8;

export type Rank = "village" | "town" | "city";

export function rankOf({ buildings, walls }: Pick<Settlement, "buildings" | "walls">): Rank {
  if (walls === "stone" && buildings.length >= CITY_BUILDINGS) return "city";
  return walls && buildings.length >= TOWN_BUILDINGS ? "town" : "village";
}

export const slotsOf = (god: God, { hexes }: Settlement): number =>
  hexes.length * SLOTS_PER_HEX + (hasAbility(god, "architecture") ? Math.floor(hexes.length / 2) : 0);

/** Finished and begun buildings that take a slot. */
export const plotsTaken = (god: God, settlement: Settlement): Structure[] => [
  ...settlement.buildings,
  ...god.projects.filter(
    (project) =>
      project.settlement === settlement.id && BUILDINGS[project.kind].place === "slot" && project.replaces === null,
  ),
];

export function hasFreePlot(god: God, settlement: Settlement, hex: Hex): boolean {
  const taken = plotsTaken(god, settlement);
  const countOn = (plot: Hex) => taken.filter((building) => building.hex === plot).length;
  if (countOn(hex) !== SLOTS_PER_HEX) return countOn(hex) < SLOTS_PER_HEX;
  const spare = slotsOf(god, settlement) - settlement.hexes.length * SLOTS_PER_HEX;
  return settlement.hexes.filter((plot) => countOn(plot) > SLOTS_PER_HEX).length < spare;
}

export const improvesWalls = ({ walls }: Settlement, kind: WallKind): boolean => walls !== kind && walls !== "stone";

/** The best walls that a settlement has or is raising. */
export const plannedWalls = (god: God, settlement: Settlement): WallKind | null =>
  god.projects.flatMap(({ kind, settlement: id }) => (id === settlement.id && BUILDINGS[kind].wall?.kind) || [])[0] ??
  settlement.walls;

/** Its hexes, with those claimed this turn. */
export const plannedSize = (god: God, settlement: Settlement): number =>
  settlement.hexes.length + god.thisTurn.claims.filter((claim) => claim.settlement === settlement.id).length;

export const settledHexes = ({ me, atlas }: View): Hex[] =>
  [...me.settlements, ...atlas.settlements].flatMap(({ hexes }) => hexes);

export const isSettled = ({ me, atlas }: View, hex: Hex): boolean =>
  [...me.settlements, ...atlas.settlements].some(({ hexes }) => hexes.includes(hex));

export const hasLair = (view: View, hex: Hex): boolean =>
  view.atlas.sites.some((site) => site.hex === hex && site.kind !== "herd" && site.kind !== "mammoth");

export function groundFault({ atlas }: View, kind: BuildingId, hex: Hex): Refusal | null {
  const { ground } = BUILDINGS[kind];
  if (ground === "water") return isWater(atlas.terrain, hex) ? null : refuse("wrongGround", "on water");
  if (!isLand(atlas.terrain, hex)) return refuse("wrongGround", "on land");
  if (ground === "plains" && terrainAt(atlas.terrain, hex) !== ground) {
    return refuse("wrongGround", `on ${TERRAINS.plains.name.toLowerCase()}`);
  }
  if (ground === "waterside" && !neighbours(hex).some((next) => isWater(atlas.terrain, next))) {
    return refuse("wrongGround", "beside a river or the ocean");
  }
  return null;
}

/** Why a village, road or bridge cannot go on a hex, if so. */
export function fieldFault(view: View, kind: BuildingId, hex: Hex): Refusal | null {
  const { me, atlas } = view;
  if (me.projects.some((project) => project.hex === hex && project.kind === kind)) return refuse("alreadyThere");
  if (kind !== "village") {
    if (isSettled(view, hex)) return refuse("hexTaken");
    return isRoad(atlas, hex) ? refuse("alreadyThere") : null;
  }
  const begun = me.projects.filter((project) => project.kind === "village").map((project) => project.hex);
  if (me.age < CLASSICAL_AGE && me.settlements.length > 0) return refuse("needs", `the ${ageAt(CLASSICAL_AGE).name}`);
  if (me.age < CLASSICAL_AGE && begun.length > 0) return refuse("alreadyThere");
  if (hasLair(view, hex)) return refuse("hexTaken");
  const isCrowded = distanceToNearest(hex, [...settledHexes(view), ...begun]) < VILLAGE_SPACING;
  return isCrowded ? refuse("tooClose", VILLAGE_SPACING) : null;
}

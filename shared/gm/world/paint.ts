import * as z from "zod";
import { MAP_SIZES } from "../../content/map-sizes.ts";
import { TERRAINS, type TerrainId } from "../../content/terrains.ts";
import { withSection } from "../../engine/fate.ts";
import { keysOf } from "../../kernel/counts.ts";
import { type Hex, neighbours } from "../../kernel/hex.ts";
import type { Game } from "../../model/game.ts";
import type { GmGame, Word } from "../../model/gm.ts";
import type { God } from "../../model/god.ts";
import type { Land } from "../../model/land.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { hexSchema, keySchema } from "../../model/schemas.ts";
import { travellersOf } from "../../rules/tribe/people.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { survey } from "../../world/sight.ts";
import { isLand, isOnMap, isWater, type TerrainRows, terrainAt, withTerrain } from "../../world/terrain.ts";
import { defineGmCommand } from "../command.ts";
import { godsNamed, livingSeats, record } from "../record.ts";
import { hexesSeenBy, seatsEngagedAt } from "./sites.ts";

/** A people with fewer hexes than this to walk on are marooned. */
const LEAST_ROOM = 12;

type Strokes = Map<Hex, TerrainId>;

export interface Painting {
  terrain: TerrainRows;
  changed: Hex[];
  /** Hexes left as they were, for the sake of what stands on them. */
  spared: Hex[];
  /** The gods whose people it parts from home, or leaves on an islet. */
  cutOff: number[];
}

const groundOf = (god: God): Hex[] => [
  ...[...travellersOf(god), ...god.projects, ...god.thisTurn.claims].map(({ hex }) => hex),
  ...god.settlements.flatMap(({ hexes }) => hexes),
];

/** What must not be flooded or run aground, and whose it is. */
function occupied(game: Game): Map<Hex, string> {
  const { land, placed } = game.world;
  const kept = land.sites.filter(
    ({ id }) => placed.some(({ site }) => site === id) || seatsEngagedAt(game, id).length > 0,
  );
  return new Map([
    ...kept.map(({ hex }): [Hex, string] => [hex, "an encounter"]),
    ...game.sections.flatMap(({ god }, seat) =>
      groundOf(god).map((hex): [Hex, string] => [hex, `the people or works of ${godsNamed(game, [seat])}`]),
    ),
  ]);
}

/** All that can be reached on foot, with rivers forded. */
function reachFrom(terrain: TerrainRows, from: readonly Hex[]): Set<Hex> {
  const reach = new Set(from);
  for (const hex of reach)
    for (const next of neighbours(hex))
      if (isOnMap(terrain, next) && terrainAt(terrain, next) !== "ocean") reach.add(next);
  return reach;
}

function isCutOff(god: God, before: TerrainRows, after: TerrainRows): boolean {
  const home = homeHexes(god).slice(0, 1);
  const [was, is] = [reachFrom(before, home), reachFrom(after, home)];
  return (is.size < LEAST_ROOM && is.size < was.size) || groundOf(god).some((hex) => was.has(hex) && !is.has(hex));
}

function checkPainting(game: Game, strokes: Strokes, insist: boolean): Result<Painting> {
  const before = game.world.land.terrain;
  if ([...strokes.keys()].some((hex) => !isOnMap(before, hex))) return refuse("noSuch", "hex on this map");
  const owners = occupied(game);
  const wanted = [...strokes].filter(([hex, terrain]) => terrainAt(before, hex) !== terrain);
  const spared = wanted
    .filter(([hex, terrain]) => owners.has(hex) && (TERRAINS[terrain].water || isWater(before, hex)))
    .map(([hex]) => hex);
  const [first] = spared;
  if (first !== undefined && !insist)
    return refuse(isWater(before, first) ? "wouldBeach" : "wouldDrown", owners.get(first) ?? "");
  const done = wanted.filter(([hex]) => !spared.includes(hex));
  if (done.length === 0) return refuse("starsWasted");
  const terrain = done.reduce((rows, [hex, id]) => withTerrain(rows, hex, id), before);
  const hasSea = done.some(([, id]) => id === "ocean");
  const cutOff = livingSeats(game).filter((seat) => {
    const god = game.sections[seat]?.god;
    return hasSea && god && isCutOff(god, before, terrain);
  });
  if (cutOff.length > 0 && !insist) return refuse("wouldStrand", godsNamed(game, cutOff));
  return allow({ terrain, changed: done.map(([hex]) => hex), spared, cutOff });
}

/** Water washes away roads and the world's own sites, and a bridge needs its river. */
const washed = (land: Land, terrain: TerrainRows, changed: ReadonlySet<Hex>): Land => ({
  ...land,
  roads: land.roads.filter((hex) => !changed.has(hex) || isLand(terrain, hex)),
  bridges: land.bridges.filter((hex) => !changed.has(hex)),
  sites: land.sites.filter(({ hex }) => !changed.has(hex) || isLand(terrain, hex)),
});

function repaint(start: GmGame, { terrain, changed, spared, cutOff }: Painting): GmGame {
  const { world } = start;
  const land = { ...washed(world.land, terrain, new Set(changed)), terrain };
  let game = { ...start, world: { ...world, land } };
  const told: [number, Word][] = [];
  for (const [seat, { god, atlas }] of start.sections.entries()) {
    // A god's chart is put right wherever they have been, so that no march is planned over land that is gone.
    const seen = hexesSeenBy(game, seat, changed);
    const known = [...new Set([...seen, ...changed.filter((hex) => terrainAt(atlas.terrain, hex))])];
    const hex = known[0] ?? (cutOff.includes(seat) ? homeHexes(god)[0] : undefined);
    if (god.out || hex === undefined) continue;
    const chart = known.reduce((rows, at) => withTerrain(rows, at, terrainAt(terrain, at) ?? "plains"), atlas.terrain);
    const redrawn = { ...washed(atlas, terrain, new Set(known)), terrain: chart };
    // An undo could bring back a building site where there is now water.
    game = withSection(game, seat, { atlas: survey(redrawn, land, seen, seat, god.thisTurn.sitesCleared), undo: [] });
    told.push([seat, { kind: "land", hex, count: known.length, isCutOff: cutOff.includes(seat) }]);
  }
  const drowned = world.land.sites.length - land.sites.length;
  const sentences = [
    `Painted ${changed.length} ${changed.length === 1 ? "hex" : "hexes"}.`,
    spared.length > 0 && `Spared ${spared.length} for what stands there.`,
    drowned > 0 && `Washed away ${drowned} of the world's sites.`,
    cutOff.length > 0 && `Cut off people of ${godsNamed(start, cutOff)}.`,
  ];
  return record(game, { text: sentences.filter(Boolean).join(" "), hex: changed[0], told });
}

/**
 * Paints any number of hexes, listed under the terrain that each becomes. It is refused if it would flood, beach or cut
 * off anybody. With `insist`, the hexes that are stood on are left as they are, and those who are cut off are told.
 * `checkGm` gives the `Painting` that would result.
 */
export const paint = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("paint"),
    terrain: z.partialRecord(keySchema(TERRAINS), z.array(hexSchema).max(MAP_SIZES.huge.width * MAP_SIZES.huge.height)),
    insist: z.boolean().optional(),
  }),
  check(game, { terrain, insist = false }) {
    const strokes = keysOf(terrain).flatMap((id) => (terrain[id] ?? []).map((hex) => [hex, id] as const));
    const byHex = new Map(strokes);
    if (strokes.some(([hex, id]) => byHex.get(hex) !== id)) return refuse("twoTerrains");
    return checkPainting(game, byHex, insist);
  },
  run: repaint,
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAP_SIZES, type MapSizeId } from "../../../shared/content/map-sizes.ts";
import { TERRAINS, type TerrainId } from "../../../shared/content/terrains.ts";
import { distance, distanceToNearest, type Hex, hexAt, neighbours, within } from "../../../shared/kernel/hex.ts";
import { type GeneratedWorld, generateWorld } from "../../../shared/world/generate.ts";
import { isLand, isWater, terrainAt } from "../../../shared/world/terrain.ts";

type Sample = GeneratedWorld & { seed: string; size: MapSizeId; gods: number };

const hexesOf = ({ terrain }: Sample): Hex[] =>
  terrain.flatMap((codes, row) => [...codes].map((_, column) => hexAt(column, row)));

const only = (world: Sample, hexes: Hex[], ...kinds: TerrainId[]): Hex[] =>
  hexes.filter((hex) => kinds.some((kind) => terrainAt(world.terrain, hex) === kind));

const rivalsOf = ({ starts }: Sample, start: Hex): Hex[] => starts.filter((other) => other !== start);

function flood(origins: Hex[], passable: (hex: Hex) => boolean): Map<Hex, number> {
  const steps = new Map(origins.map((hex) => [hex, 0]));
  for (const [hex, count] of steps) {
    for (const next of neighbours(hex)) if (!steps.has(next) && passable(next)) steps.set(next, count + 1);
  }
  return steps;
}

const walksFrom = ({ terrain }: Sample, origins: Hex[]) => flood(origins, (hex) => isLand(terrain, hex));

const isBetween = (value: number, least: number, most: number): boolean => value >= least && value <= most;

const GUARANTEES: Record<string, (world: Sample) => boolean> = {
  "has the asked size and one start per god": ({ terrain, starts, size, gods }) =>
    terrain.length === MAP_SIZES[size].height &&
    terrain.every((row) => row.length === MAP_SIZES[size].width) &&
    new Set(starts).size === gods,

  "is ringed by ocean": ({ terrain }) =>
    terrain.every((row) => /^O.*O$/.test(row)) && /^O+$/.test(`${terrain[0]}${terrain.at(-1)}`),

  "holds all eight terrains": ({ terrain }) =>
    Object.values(TERRAINS).every(({ code }) => terrain.join("").includes(code)),

  "is 65 to 75% land": (world) => {
    const hexes = hexesOf(world);
    return isBetween(hexes.filter((hex) => isLand(world.terrain, hex)).length / hexes.length, 0.65, 0.75);
  },

  "keeps tundra in the north": ({ terrain }) => terrain.slice(terrain.length / 2).every((row) => !row.includes("T")),

  "runs every river to the ocean or a lake": (world) => {
    const rivers = new Set(only(world, hexesOf(world), "river"));
    const drained = flood(only(world, hexesOf(world), "ocean"), (hex) => rivers.has(hex));
    return [...rivers].every((hex) => drained.has(hex));
  },

  "keeps rivers one hex wide": (world) =>
    only(world, hexesOf(world), "river").every((hex) => {
      const joined = only(world, neighbours(hex), "river");
      return joined.every((one) => joined.every((other) => distance(one, other) !== 1));
    }),

  "starts rivers beside high ground": (world) =>
    only(world, hexesOf(world), "river")
      .filter((hex) => neighbours(hex).filter((other) => isWater(world.terrain, other)).length === 1)
      .every((spring) => only(world, neighbours(spring), "hills", "mountains").length > 0),

  "starts gods on plains, by plains, forest and river, clear of tundra": (world) =>
    world.starts.every((start) => {
      const ring = neighbours(start).map((hex) => terrainAt(world.terrain, hex));
      return (
        terrainAt(world.terrain, start) === "plains" &&
        (["plains", "forest", "river"] as const).every((kind) => ring.includes(kind)) &&
        !ring.includes("tundra") &&
        neighbours(start).filter((hex) => isLand(world.terrain, hex)).length >= 4
      );
    }),

  "puts high ground 2 or 3 hexes from every start": (world) =>
    world.starts.every((start) =>
      only(world, within(start, 3), "hills", "mountains").some((hex) => distance(hex, start) >= 2),
    ),

  "joins all starts by dry routes of sensible length": (world) =>
    world.starts.every((start) => {
      const walks = walksFrom(world, [start]);
      return world.starts.every((rival) => (walks.get(rival) ?? Infinity) <= distance(start, rival) * 1.5 + 5);
    }),

  "sets the nearest rival 6 to 9 hexes away": (world) =>
    world.starts.every((start) => isBetween(distanceToNearest(start, rivalsOf(world, start)), 6, 9)),

  "shares out room fairly": (world) => {
    const rooms = world.starts.map(
      (start) =>
        within(start, 4).filter(
          (hex) => isLand(world.terrain, hex) && distance(hex, start) < distanceToNearest(hex, rivalsOf(world, start)),
        ).length,
    );
    return Math.min(...rooms) >= Math.max(...rooms) * 0.75;
  },

  "puts sites on reachable land, one to a hex, clear of starts": (world) => {
    const walks = walksFrom(world, world.starts);
    return (
      new Set(world.sites.map(({ hex }) => hex)).size === world.sites.length &&
      world.sites.every(({ hex }) => walks.has(hex) && distanceToNearest(hex, world.starts) > 1)
    );
  },

  "gives every god the same sites near home": ({ starts, sites }) =>
    starts.every((start) => {
      const count = (kind: string, level: number, least: number, most: number): number =>
        sites.filter(
          (site) => site.kind === kind && site.level === level && isBetween(distance(site.hex, start), least, most),
        ).length;
      return (
        count("find", 1, 2, 4) >= 1 &&
        count("lair", 1, 2, 4) >= 1 &&
        count("lair", 2, 3, 5) >= 1 &&
        count("herd", 1, 2, 4) >= 2 &&
        count("mammoth", 1, 3, 6) >= 1
      );
    }),

  "has level 3 lairs, none on a doorstep": ({ starts, sites }) => {
    const great = sites.filter(({ level }) => level === 3);
    return great.length > 0 && great.every(({ hex, kind }) => kind === "lair" && distanceToNearest(hex, starts) >= 3);
  },

  "scatters about one site per 25 hexes of wilderness": (world) => {
    const isWild = (hex: Hex): boolean => distanceToNearest(hex, world.starts) >= 6;
    const expected = [...walksFrom(world, world.starts).keys()].filter(isWild).length / 25;
    return isBetween(world.sites.filter(({ hex }) => isWild(hex)).length, expected - 1, expected + world.gods + 2);
  },
};

describe("a generated world", () => {
  const seedsFor = (size: MapSizeId, gods: number): string[] =>
    fc.sample(fc.string(), { seed: gods, numRuns: size === "huge" ? 1 : 4 });
  // Worlds are made once and shared by all the guarantees, which keeps the suite quick.
  const worlds = (["small", "standard", "huge"] as const).flatMap((size) =>
    [2, 3, 4, 5, 6, 7, 8].flatMap((gods) =>
      seedsFor(size, gods).map((seed) => ({ seed, size, gods, ...generateWorld({ seed, size, gods }) })),
    ),
  );

  it.each(Object.entries(GUARANTEES))("%s", (_, holds) => {
    expect(worlds.filter((world) => !holds(world)).map(({ seed, size, gods }) => ({ seed, size, gods }))).toEqual([]);
  });

  it("depends on its seed and nothing else", () => {
    const sameSeedSameWorld = fc.property(fc.string(), fc.integer({ min: 2, max: 8 }), (seed, gods) => {
      const world = generateWorld({ seed, size: "standard", gods });
      expect(generateWorld({ seed, size: "standard", gods })).toEqual(world);
      expect(generateWorld({ seed: `${seed}!`, size: "standard", gods }).terrain).not.toEqual(world.terrain);
    });
    fc.assert(sameSeedSameWorld, { seed: 1, numRuns: 5 });
  });
});

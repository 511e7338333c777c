import { type Hex, neighbours } from "../../../shared/kernel/hex.ts";
import { isLand, type TerrainRows, terrainAt } from "../../../shared/world/terrain.ts";
import { exploredHexes } from "../explored.ts";
import { between, centreOf, type Point, shifted } from "../geometry.ts";
import { Chance } from "../paint/chance.ts";
import { BREAKER, CREST, GULL, RIPPLE, ROOK } from "./looks.ts";
import { drifting, type Mote, wheeling } from "./motes.ts";

const FLOCKS = { ocean: 0.09, forest: 0.07 };

const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** The hex that each river hex flows into: towards the sea, or southward until its mouth is found. */
export function coursesOf(terrain: TerrainRows): Map<Hex, Hex> {
  const rivers = new Set(exploredHexes(terrain).filter((hex) => terrainAt(terrain, hex) === "river"));
  const courses = new Map<Hex, Hex>();
  const followUpstream = (reached: Hex[]) => {
    for (const hex of reached) rivers.delete(hex);
    for (const hex of reached) {
      for (const above of neighbours(hex).filter((other) => rivers.delete(other))) {
        courses.set(above, hex);
        reached.push(above);
      }
    }
  };
  for (const hex of rivers) {
    const sea = neighbours(hex).find((other) => terrainAt(terrain, other) === "ocean");
    if (sea !== undefined) courses.set(hex, sea);
  }
  followUpstream([...courses.keys()]);
  for (const hex of [...rivers].reverse()) if (rivers.has(hex)) followUpstream([hex]);
  return courses;
}

function flock(look: Mote["look"], centre: Point, chance: Chance): Mote[] {
  const [period, lead] = [chance.range(13, 19), chance.next()];
  return [0, 1, 2].map((bird) => ({
    look,
    flies: true,
    poseAt: wheeling(shifted(centre, 0, -18), 26 + bird * 8, { period, phase: lead + bird * chance.range(0.05, 0.11) }),
  }));
}

function sea(terrain: TerrainRows, hex: Hex, chance: Chance): Mote[] {
  const centre = centreOf(hex);
  const shores = neighbours(hex).filter((other) => isLand(terrain, other));
  const breakers = shores.map(centreOf).map((shore) => ({
    look: BREAKER,
    angle: bearing(centre, shore),
    poseAt: drifting(
      between(centre, shore, 0.1),
      between(centre, shore, 0.43),
      // Neighbours break nearly together, so that the swell runs along the coast.
      { period: 4.6, phase: (shore.x + shore.y) / 700 + chance.range(0, 0.15) },
      0.8,
      [0.7, 1.05],
    ),
  }));
  if (shores.length > 0) return [...breakers, ...(chance.next() < FLOCKS.ocean ? flock(GULL, centre, chance) : [])];
  const from = shifted(centre, chance.range(-22, 6), chance.range(-20, 22));
  const round = { period: chance.range(4, 6.5), phase: chance.next() };
  return [{ look: CREST, poseAt: drifting(from, shifted(from, 16, -3), round, 0.75, [0.7, 1.2]) }];
}

function current(from: Point, to: Point, chance: Chance): Mote[] {
  const lead = chance.next();
  return [0, 1, 2].map((ripple) => {
    const [across, down] = [chance.range(-10, 10), chance.range(-10, 10)];
    const [first, last] = [shifted(from, across, down), shifted(to, across, down)];
    const round = { period: 4.2, phase: lead + ripple / 3 };
    return { look: RIPPLE, angle: bearing(from, to), poseAt: drifting(first, last, round, 0.75) };
  });
}

/** What moves on the land and water that no one has built on. A hex is worked out when it first comes into view. */
export class Wilds {
  private readonly known = new Map<Hex, Mote[]>();
  private readonly courses: Map<Hex, Hex>;

  constructor(
    private readonly terrain: TerrainRows,
    private readonly bridges: readonly Hex[],
  ) {
    this.courses = coursesOf(terrain);
  }

  motesOn(hex: Hex): Mote[] {
    const motes = this.known.get(hex) ?? this.hatch(hex);
    this.known.set(hex, motes);
    return motes;
  }

  private hatch(hex: Hex): Mote[] {
    const chance = new Chance(hex * 7 + 3);
    const id = terrainAt(this.terrain, hex);
    if (id === "forest") return chance.next() < FLOCKS.forest ? flock(ROOK, centreOf(hex), chance) : [];
    // Ripples are drawn over the painted land, and would run across a bridge's deck.
    if (this.bridges.includes(hex)) return [];
    if (id === "ocean") return sea(this.terrain, hex, chance);
    const below = this.courses.get(hex);
    if (below === undefined) return [];
    const [from, to] = [centreOf(hex), centreOf(below)];
    return current(from, this.bridges.includes(below) ? between(from, to, 0.6) : to, chance);
  }
}

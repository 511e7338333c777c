import type { TerrainId } from "../../../shared/content/terrains.ts";
import { type Hex, neighbours } from "../../../shared/kernel/hex.ts";
import { centreOf, type Point, shifted } from "../geometry.ts";
import { Chance } from "../paint/chance.ts";
import type { StampId } from "./stamps.ts";
import { noiseA } from "./survey.ts";

/** Something to stamp, if the ground there suits it. */
export interface Sprig extends Point {
  id: StampId;
  variety: number;
}

interface Plot {
  centre: Point;
  chance: Chance;
  beside(terrain: TerrainId): boolean;
  /** Up to `count` points, no nearer to each other than `spacing`. */
  spots(count: number, spacing: number, radius: number): Point[];
  put(id: StampId, at: Point): void;
}

const SOWERS: Record<TerrainId, (plot: Plot) => void> = {
  plains({ chance, spots, put }) {
    for (const [index, at] of spots(10, 13, 37).entries()) {
      put(index === 0 && chance.next() < 0.45 ? "sapling" : index < 3 ? "flowers" : "tuft", at);
    }
  },
  forest({ centre, chance, beside, spots, put }) {
    const isCold = beside("tundra");
    const pines = isCold ? 0.92 : beside("mountains") || noiseA(centre.x / 520, centre.y / 520) > 0.35 ? 0.7 : 0.12;
    for (const at of spots(21, 12.5, 37)) {
      const kind = chance.next() < pines ? "pine" : chance.next() < 0.07 ? "goldenOak" : "oak";
      put(isCold && chance.next() < 0.15 ? "snowyPine" : kind, shifted(at, 0, 3));
    }
  },
  hills({ centre, chance, put }) {
    const side = chance.pick([-1, 1]);
    const near = (x: number, y: number) => shifted(centre, x * side + chance.range(-4, 4), y + chance.range(-3, 3));
    for (const at of [near(4, -10), near(-14, 8), near(12, 22)]) put("hill", at);
    if (chance.next() < 0.6) put("sapling", near(-17, 27));
  },
  mountains({ centre, chance, put }) {
    const side = chance.pick([-1, 1]);
    const near = (x: number, y: number) => shifted(centre, x * side + chance.range(-5, 5), y + chance.range(-3, 3));
    put("peak", near(0, 8));
    put("crag", near(-19, 21));
    put(chance.next() < 0.75 ? "crag" : "pine", near(18, 27));
    if (chance.next() < 0.4) put("boulder", near(0, 35));
  },
  desert({ chance, beside, spots, put }) {
    for (const at of spots(3, 26, 27)) put("dune", at);
    for (const at of spots(4, 14, 34)) put("pebbles", at);
    const isWatered = beside("river") || beside("ocean");
    for (const at of spots(2, 12, 32))
      if (chance.next() < (isWatered ? 0.6 : 0.2)) put(isWatered ? "palm" : "boulder", at);
  },
  tundra({ spots, put }) {
    for (const at of spots(3, 24, 30)) put("drift", at);
    for (const [index, at] of spots(6, 15, 34).entries())
      put(index < 2 ? "snowyPine" : index < 3 ? "boulder" : "dryTuft", at);
  },
  river({ spots, put }) {
    for (const at of spots(26, 9, 44)) put("reeds", at);
  },
  ocean({ spots, put }) {
    for (const at of spots(2, 30, 30)) put("wave", at);
  },
};

/** What grows on a hex. It is the same every time, whichever chunk asks. */
export function sprigsOf(hex: Hex, id: TerrainId, terrain: ReadonlyMap<Hex, TerrainId>): Sprig[] {
  const centre = centreOf(hex);
  const chance = new Chance(hex);
  const sprigs: Sprig[] = [];
  SOWERS[id]({
    centre,
    chance,
    beside: (kind) => neighbours(hex).some((other) => terrain.get(other) === kind),
    put: (stamp, at) => sprigs.push({ id: stamp, variety: chance.next(), ...at }),
    spots(count, spacing, radius) {
      const spots: Point[] = [];
      for (let tries = 0; tries < count * 12 && spots.length < count; tries++) {
        const angle = chance.range(0, Math.PI * 2);
        const out = Math.sqrt(chance.next()) * radius;
        const spot = shifted(centre, Math.cos(angle) * out, Math.sin(angle) * out + 4);
        if (spots.every(({ x, y }) => (x - spot.x) ** 2 + ((y - spot.y) * 1.15) ** 2 > spacing ** 2)) spots.push(spot);
      }
      return spots;
    },
  });
  return sprigs;
}

/** Whether a sprig belongs this far out from the shore (negative on land). */
export function suits(id: StampId, out: number): boolean {
  if (id === "wave") return out > 30;
  if (id === "reeds") return Math.abs(out + 1.5) < 2.5;
  if (id === "dune" || id === "drift") return out < -17;
  return id === "peak" || out < (id === "hill" || id === "crag" ? -10 : -6);
}

import { columnOf, distanceToNearest, type Hex, rowOf } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft } from "./draft.ts";
import { noiseField } from "./noise.ts";
import { highest } from "./ranking.ts";

const LAND_SHARE = 0.69;
/** Extra land, to make up for what each god's river will take. */
const LAND_PER_GOD = 4.5;
const HEXES_PER_LAKE = 900;

/** Lifts plains out of the ocean, never on the map's rim, and returns the mainland without its islets. */
export function raiseContinent(draft: Draft, random: Random, gods: number): Hex[] {
  const gulfs = noiseField(random, draft.width / 3);
  const coves = noiseField(random, 6);
  const rifts = noiseField(random, draft.width * 0.7);
  const inner = draft.hexes.filter((hex) => !isOnRim(draft, hex));
  const basins = highest(inner, draft.hexes.length / HEXES_PER_LAKE, random);
  const altitude = (hex: Hex): number => {
    const across = Math.abs((2 * columnOf(hex)) / (draft.width - 1) - 1);
    const down = Math.abs((2 * rowOf(hex)) / (draft.height - 1) - 1);
    const outward = across * across * across + down * down * down;
    const edge = Math.max(across, down);
    // Keeps coasts from running straight along the rim.
    const shelf = Math.max(0, edge - 0.8) * 3;
    // Rifts deepen seaward, so they open as bays and seldom cut the continent in two.
    const bay = Math.max(0, 1 - Math.abs(rifts(hex)) * 6) * edge * 1.5;
    const lake = Math.max(0, 3 - distanceToNearest(hex, basins)) * 0.65;
    return gulfs(hex) * 0.85 + coves(hex) * 0.45 - outward - shelf - bay - lake;
  };
  draft.paint(highest(inner, draft.hexes.length * LAND_SHARE + gods * LAND_PER_GOD, altitude), "plains");
  return largestLandmass(draft);
}

function isOnRim(draft: Draft, hex: Hex): boolean {
  return columnOf(hex) % (draft.width - 1) === 0 || rowOf(hex) % (draft.height - 1) === 0;
}

function largestLandmass(draft: Draft): Hex[] {
  let largest: Hex[] = [];
  let unvisited = draft.all("plains");
  while (unvisited.length > largest.length) {
    const steps = draft.stepsFrom(unvisited.slice(0, 1));
    const landmass = unvisited.filter((hex) => Number.isFinite(steps(hex)));
    if (landmass.length > largest.length) largest = landmass;
    unvisited = unvisited.filter((hex) => !Number.isFinite(steps(hex)));
  }
  return largest;
}

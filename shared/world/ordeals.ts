import {
  CONFLICT_WEIGHT,
  ORDEAL_KINDS,
  ORDEALS,
  type Ordeal,
  type OrdealKind,
  ordealKey,
  scriptOf,
  scriptsOf,
} from "../content/ordeals.ts";
import { distanceToNearest, type Hex } from "../kernel/hex.ts";
import { pick, type Random } from "../kernel/random.ts";
import type { Setup } from "../model/game.ts";
import type { Site } from "../model/land.ts";
import { landBetween, suited } from "./perils.ts";
import type { TerrainRows } from "./terrain.ts";

/** The steps from each start to its first ordeal of each kind. */
const FIRST = { nearest: 2, farthest: 4 };

export const kindsIn = ({ ordealsOff }: Pick<Setup, "ordealsOff">): OrdealKind[] =>
  ORDEAL_KINDS.filter((kind) => !ordealsOff.includes(kind));

/** The kind of ordeal that takes the place of a new conflict, if any does. */
export const drawKind = (setup: Setup, random: Random): OrdealKind | undefined =>
  pick(random, [
    ...Array<undefined>(CONFLICT_WEIGHT).fill(undefined),
    ...kindsIn(setup).flatMap((kind) => Array<OrdealKind>(ORDEALS[kind].weight).fill(kind)),
  ]);

/** One that suits the place, is not on the map, and is not among those `met`. Never one above the level. */
export function ordealFor(
  kind: OrdealKind,
  seed: { hex: Hex; level: number },
  { terrain, sites }: { terrain: TerrainRows; sites: readonly Site[] },
  met: readonly string[],
  random: Random,
): Ordeal | undefined {
  const placed = sites.flatMap((site) => (site.kind === "ordeal" ? ordealKey(site.ordeal) : []));
  const barred = ORDEALS[kind].isMetOnce ? [...placed, ...met] : [];
  const named = (script: string) => ({ kind, script }) as Ordeal;
  const open = Object.entries(scriptsOf(kind)).filter(
    ([id]) => scriptOf(named(id)).level <= seed.level && !barred.includes(ordealKey(named(id))),
  );
  const id = suited(Object.fromEntries(open), seed, terrain, random);
  return id === undefined ? undefined : named(id);
}

/** Adds to `sites` a level 1 ordeal of each kind near every start. */
export function withFirstOrdeals(
  sites: readonly Site[],
  kinds: readonly OrdealKind[],
  { terrain, starts }: { terrain: TerrainRows; starts: readonly Hex[] },
  random: Random,
): Site[] {
  const all = [...sites];
  for (const kind of kinds) {
    for (const start of starts) {
      const taken = [...starts, ...all.map(({ hex }) => hex)];
      const spots = landBetween(terrain, start, FIRST.nearest, FIRST.farthest).filter(
        (hex) => distanceToNearest(hex, starts) >= FIRST.nearest && !taken.includes(hex),
      );
      const roomy = spots.filter((hex) => distanceToNearest(hex, taken) > 1);
      const hex = pick(random, roomy.length > 0 ? roomy : spots);
      const ordeal = hex !== undefined && ordealFor(kind, { hex, level: 1 }, { terrain, sites: all }, [], random);
      if (ordeal) all.push({ id: all.length, hex, kind: "ordeal", ordeal });
    }
  }
  return all;
}

import type { TerrainId } from "../../content/terrains.ts";
import { best } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, rowOf } from "../../kernel/hex.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft, Field } from "./draft.ts";
import { noiseField } from "./noise.ts";
import { highest } from "./ranking.ts";

/** Shares of the land. What is left stays plains. */
const SHARES = { mountains: 0.07, hills: 0.11, tundra: 0.09, desert: 0.08, forest: 0.22 } as const;

interface Lie {
  relief: Field;
  starts: readonly Hex[];
  springs: readonly Hex[];
}

/** Covers the bare plains, leaving each start and its neighbours free of all but forest. */
export function paintBiomes(draft: Draft, random: Random, { relief, starts, springs }: Lie): void {
  const land = draft.all("plains");
  const fromStarts = draft.tabulate((hex) => distanceToNearest(hex, starts));
  const cover = (terrain: keyof typeof SHARES, clearance: number, score: Field): void => {
    const open = land.filter((hex) => draft.at(hex) === "plains" && fromStarts(hex) > clearance);
    draft.paint(highest(open, land.length * SHARES[terrain], score), terrain);
  };
  const touches = (hex: Hex, terrain: TerrainId): number =>
    Number(draft.around(hex).some((other) => draft.at(other) === terrain));
  const southing: Field = (hex) => rowOf(hex) / draft.height;

  cover("mountains", 1, relief);
  cover("hills", 1, (hex) => relief(hex) + touches(hex, "mountains") * 0.25 + random() * 0.15);

  const frost = noiseField(random, 8);
  cover("tundra", 1, (hex) => frost(hex) * 0.08 - southing(hex) - (fromStarts(hex) === 2 ? 0.1 : 0));

  const dunes = noiseField(random, 7);
  const heart = best(
    land,
    (hex) => Math.min(fromStarts(hex), 6) / 6 - Math.abs(southing(hex) - 0.72) * 3 + random() / 2,
  );
  cover("desert", 1, (hex) => dunes(hex) * 2.5 - distance(hex, heart ?? hex) - (fromStarts(hex) === 2 ? 2 : 0));

  const rain = noiseField(random, 7);
  cover("forest", 0, (hex) => rain(hex) + touches(hex, "tundra") * 0.25 - touches(hex, "desert"));

  for (const spring of springs) raiseHeadwaters(draft, spring, (hex) => Math.min(fromStarts(hex), 2) + relief(hex));
}

/** No river wells up out of flat ground. */
function raiseHeadwaters(draft: Draft, spring: Hex, suitability: Field): void {
  const banks = draft.around(spring).filter(draft.isLand);
  if (!banks.some(draft.isHigh)) draft.paint(highest(banks, 2, suitability), "hills");
}

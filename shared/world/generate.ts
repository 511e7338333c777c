import { MAP_SIZES, type MapSizeId } from "../content/map-sizes.ts";
import type { Hex } from "../kernel/hex.ts";
import { type Random, shuffled, streamFor } from "../kernel/random.ts";
import { paintBiomes } from "./generation/biomes.ts";
import { raiseContinent } from "./generation/continent.ts";
import { Draft } from "./generation/draft.ts";
import { countFlaws } from "./generation/flaws.ts";
import { furnishHomelands } from "./generation/homelands.ts";
import { shapeRelief } from "./generation/relief.ts";
import { digRivers } from "./generation/rivers.ts";
import { placeSites, type Site } from "./generation/sites.ts";
import { chooseStarts } from "./generation/starts.ts";

export interface GeneratedWorld {
  /** Rows of terrain codes. */
  terrain: string[];
  /** One per god. */
  starts: Hex[];
  sites: Site[];
}

const MAX_ATTEMPTS = 24;

export function generateWorld(options: { seed: string; size: MapSizeId; gods: number }): GeneratedWorld {
  const layout = fairestLayout(options.seed, options.size, options.gods);
  const { draft, starts } = layout;
  const random = streamFor(options.seed, "map", "cover");
  paintBiomes(draft, random, layout);
  furnishHomelands(draft, random, starts);
  return { terrain: draft.rows(), starts, sites: placeSites(draft, random, starts) };
}

/** Every attempt is playable by construction; further ones only look for a fairer world. */
function fairestLayout(seed: string, size: MapSizeId, gods: number) {
  let fairest = layOut(streamFor(seed, "map", 0), size, gods);
  for (let attempt = 1; attempt < MAX_ATTEMPTS && fairest.flaws > 0; attempt++) {
    const next = layOut(streamFor(seed, "map", attempt), size, gods);
    if (next.flaws < fairest.flaws) fairest = next;
  }
  return fairest;
}

/** Settles where land, water and gods are, which is all that fairness is judged on. */
function layOut(random: Random, size: MapSizeId, gods: number) {
  const draft = new Draft(MAP_SIZES[size].width, MAP_SIZES[size].height);
  const mainland = raiseContinent(draft, random, gods);
  const starts = shuffled(random, chooseStarts(draft, random, mainland, gods));
  const relief = shapeRelief(draft, random);
  const { springs, pools } = digRivers(draft, random, relief, starts);
  return { draft, starts, relief, springs, flaws: pools + countFlaws(draft, mainland, starts) };
}

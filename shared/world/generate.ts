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

const MAX_ATTEMPTS = 16;

/** Every attempt is playable by construction; further ones only look for a fairer world. */
export function generateWorld(options: { seed: string; size: MapSizeId; gods: number }): GeneratedWorld {
  const attempt = (index: number) => attemptWorld(streamFor(options.seed, "map", index), options.size, options.gods);
  let best = attempt(0);
  for (let index = 1; index < MAX_ATTEMPTS && best.flaws > 0; index++) {
    const next = attempt(index);
    if (next.flaws < best.flaws) best = next;
  }
  return best.world;
}

function attemptWorld(random: Random, size: MapSizeId, gods: number): { world: GeneratedWorld; flaws: number } {
  const draft = new Draft(MAP_SIZES[size].width, MAP_SIZES[size].height);
  const mainland = raiseContinent(draft, random);
  const starts = shuffled(random, chooseStarts(draft, random, mainland, gods));
  const relief = shapeRelief(draft, random);
  const springs = digRivers(draft, random, relief, starts);
  paintBiomes(draft, random, { relief, starts, springs });
  furnishHomelands(draft, random, starts);
  const sites = placeSites(draft, random, starts);
  return { world: { terrain: draft.rows(), starts, sites }, flaws: countFlaws(draft, starts) };
}

import type { TerrainId } from "../../content/terrains.ts";
import { best } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import { type Random, shuffled } from "../../kernel/random.ts";
import type { Draft, Field } from "./draft.ts";
import { rivalsOf } from "./room.ts";

export interface Site {
  hex: Hex;
  kind: "lair" | "find" | "herd" | "mammoth";
  /** Matters for lairs only; 1 for the rest. */
  level: 1 | 2 | 3;
}

type SiteType = Omit<Site, "hex">;

const FIND: SiteType = { kind: "find", level: 1 };
const HERD: SiteType = { kind: "herd", level: 1 };
const MAMMOTH: SiteType = { kind: "mammoth", level: 1 };
const lair = (level: Site["level"]): SiteType => ({ kind: "lair", level });

/** What every god has near home, and how far away. */
const BIRTHRIGHT = [
  { type: lair(2), least: 3, most: 5 },
  { type: MAMMOTH, least: 3, most: 6 },
  { type: lair(1), least: 2, most: 4 },
  { type: FIND, least: 2, most: 4 },
  { type: HERD, least: 2, most: 4 },
  { type: HERD, least: 2, most: 4 },
];

/** Dealt in turn, so that even a little wilderness holds a mix. */
const WILD_SITES = [FIND, HERD, lair(2), MAMMOTH, lair(3), FIND, lair(1), HERD];
const WILDS_BEGIN = 6;
const LAND_PER_WILD_SITE = 25;

const HABITAT: Record<Site["kind"], Partial<Record<TerrainId, number>>> = {
  lair: { mountains: 1, hills: 1, forest: 1, desert: 0.5 },
  find: { desert: 0.5, hills: 0.5 },
  herd: { plains: 3, forest: 2 },
  mammoth: { tundra: 5, plains: 3 },
};

export function placeSites(draft: Draft, random: Random, starts: readonly Hex[]): Site[] {
  const steps = draft.stepsFrom(starts);
  const fromStarts = draft.tabulate((hex) => distanceToNearest(hex, starts));
  const reachable = draft.hexes.filter((hex) => Number.isFinite(steps(hex)) && fromStarts(hex) > 1);
  const sites: Site[] = [];
  const taken: Hex[] = [];

  const place = (type: SiteType, choices: readonly Hex[], merit: Field): void => {
    const hex = best(choices, (choice) => {
      const gap = distanceToNearest(choice, taken);
      if (gap === 0) return Number.NEGATIVE_INFINITY;
      return merit(choice) + (HABITAT[type.kind][draft.at(choice)] ?? 0) + Math.min(gap, 4) + random();
    });
    if (hex === undefined) return;
    sites.push({ hex, ...type });
    taken.push(hex);
  };

  const homes = starts.map((start) => ({ start, rivals: rivalsOf(start, starts), walk: draft.stepsFrom([start]) }));
  for (const { type, least, most } of BIRTHRIGHT) {
    for (const { start, rivals, walk } of homes) {
      const choices = draft
        .landWithin(start, most)
        .filter((hex) => fromStarts(hex) >= least && Number.isFinite(walk(hex)));
      place(type, choices, (hex) => {
        const contested = distanceToNearest(hex, rivals) <= distance(hex, start);
        // Judged by the walk, since a site across a river is further than it looks.
        return -1.5 * Math.abs(walk(hex) - (least + most) / 2) - (contested ? 10 : 0);
      });
    }
  }

  // Great lairs are for fighting over: each lies as far from one god as from another.
  const marches = reachable.filter((hex) => fromStarts(hex) >= 3);
  for (const { start, rivals } of homes.slice(0, Math.ceil(starts.length / 2))) {
    place(lair(3), marches, (hex) => {
      const [own, theirs] = [distance(hex, start), distanceToNearest(hex, rivals)];
      return -3 * (Math.abs(own - theirs) + Math.abs(own - 5));
    });
  }

  const wilds = shuffled(
    random,
    reachable.filter((hex) => fromStarts(hex) >= WILDS_BEGIN),
  );
  for (let index = 0; index * LAND_PER_WILD_SITE < wilds.length; index++) {
    const choices = wilds.slice(index * LAND_PER_WILD_SITE, (index + 1) * LAND_PER_WILD_SITE);
    place(WILD_SITES[index % WILD_SITES.length] ?? FIND, choices, () => 0);
  }
  return sites;
}

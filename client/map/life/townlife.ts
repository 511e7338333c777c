import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, type Point, shifted } from "../geometry.ts";
import { type Town, townOf } from "../land/chunks.ts";
import { Chance } from "../paint/chance.ts";
import type { MapPicture } from "../picture.ts";
import { campFigures } from "../town/camp.ts";
import { outfieldsOf } from "../town/fields.ts";
import type { Figure } from "../town/figure.ts";
import { townFigures, wonderFigures } from "../town/plan.ts";
import { EMBER, folk, GLINT, PUFF } from "./looks.ts";
import { drifting, flickering, type Mote, pacing } from "./motes.ts";

const PUFFS = 5;
const HIDE = "#a8703c";
const LINEN = "#f4ead0";
const CROWDS: Record<Town["rank"], number> = { village: 2, town: 3, city: 4 };

function fumes({ at, size = 1, chimney, fire }: Figure): Mote[] {
  const placed = ({ x, y }: Point) => shifted(at, x * size, y * size);
  const flames = fire ? [{ look: EMBER, poseAt: flickering(placed(fire), size * 0.7) }] : [];
  if (!chimney) return flames;
  const from = placed(chimney);
  const chance = new Chance(Math.round(from.x * 31 + from.y));
  const [period, lead] = [chance.range(4.2, 5.4), chance.next()];
  const puffs = Array.from({ length: PUFFS }, (_, puff) => {
    const to = shifted(from, chance.range(9, 17), chance.range(-42, -34));
    return { look: PUFF, poseAt: drifting(from, to, { period, phase: lead + puff / PUFFS }, 0.85, [0.22, 1.15]) };
  });
  return [...flames, ...puffs];
}

/** People who stroll from side to side of a patch of open ground. */
function strollers(middle: Point, reach: number, count: number, tunics: readonly string[]): Mote[] {
  const chance = new Chance(Math.round(middle.x * 17 + middle.y));
  const spot = (side: number) => shifted(middle, side * chance.range(0.4, 1) * reach, chance.range(-3, 4));
  return Array.from({ length: count }, (_, index) => ({
    look: folk(tunics[index % tunics.length] ?? HIDE),
    poseAt: pacing(spot(-1), spot(1), { period: chance.range(9, 16), phase: chance.next() }),
  }));
}

function glints({ at }: Figure): Mote[] {
  const chance = new Chance(Math.round(at.x + at.y));
  return [0, 1, 2].map((glint) => {
    const from = shifted(at, chance.range(-18, 18), chance.range(-42, -10));
    return {
      look: GLINT,
      poseAt: drifting(from, shifted(from, 0, -5), { period: 3.3, phase: glint / 3 }, 1, [0.8, 0]),
    };
  });
}

function bustle(town: Town): Mote[] {
  const tunics = [town.shades[0], town.age < 1 ? HIDE : LINEN];
  const farms = [...outfieldsOf(town)].filter(([{ finished }]) => finished);
  return [
    ...town.hexes.flatMap((hex, index) =>
      index === 0
        ? strollers(shifted(centreOf(hex), 0, 17), 11, CROWDS[town.rank], tunics)
        : strollers(shifted(centreOf(hex), 0, 10), 17, CROWDS[town.rank] - 1, tunics),
    ),
    ...farms.flatMap(([, field]) => strollers(field, 20, 1, [LINEN])),
    ...townFigures(town).flatMap(fumes),
    ...wonderFigures(town).flatMap((figure, index) => (town.wonders[index] === "unfinished" ? [] : glints(figure))),
  ];
}

/** What moves in each settlement and camp, by the hex at its heart. */
export function townlifeOf(picture: MapPicture): Map<Hex, Mote[]> {
  const life = new Map<Hex, Mote[]>();
  for (const hex of picture.camps ?? []) {
    if (picture.worksites.some((site) => site.hex === hex)) continue;
    const centre = centreOf(hex);
    life.set(hex, [...strollers(shifted(centre, 6, 23), 13, 2, [HIDE]), ...campFigures(centre).flatMap(fumes)]);
  }
  for (const settlement of picture.settlements) {
    const [heart] = settlement.hexes;
    if (heart !== undefined) life.set(heart, bustle(townOf(picture, settlement)));
  }
  return life;
}

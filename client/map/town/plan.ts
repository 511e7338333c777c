import { type Hex, neighbours, rowOf } from "../../../shared/kernel/hex.ts";
import { between, centreOf, cornersAround, gap, hexUnder, type Point, rounded, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, pathThrough } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";
import { blend } from "../paint/colour.ts";
import { BUILDINGS, field } from "./buildings.ts";
import { dryingHide, dwelling, hall, hearth, woodpile } from "./dwellings.ts";
import type { Figure } from "./figure.ts";
import { lit, scaffold } from "./masonry.ts";
import { wallLinesOf } from "./walls.ts";
import { wonder } from "./wonders.ts";

const CENTRE_LOTS: readonly Point[] = [
  { x: -21, y: 14 },
  { x: 21, y: 14 },
  { x: 0, y: 26 },
];
const OUTER_LOTS: readonly Point[] = [
  { x: -16, y: -2 },
  { x: 16, y: -6 },
  { x: 1, y: 22 },
];
/** Fields lie under everything that stands. */
const FLAT = -1000;

function buildingsOn(town: Town, hex: Hex): Figure[] {
  const centre = centreOf(hex);
  const isCentre = hex === town.hexes[0];
  const built = town.buildings.filter((building) => building.hex === hex);
  // Docks go down to the water, unless that would put them under the banner.
  const water = neighbours(hex).findLast((other) => rowOf(other) <= rowOf(hex) && town.water.includes(other));
  return (isCentre ? CENTRE_LOTS : OUTER_LOTS).flatMap((lot, index): Figure[] => {
    const at = shifted(centre, lot.x, lot.y);
    const building = built[index];
    if (!building) {
      if (town.rank !== "village" && isCentre) return [{ at, size: 0.75, draw: (brush) => dwelling(brush, town) }];
      return isCentre && index < 2 ? [{ at, draw: index ? woodpile : dryingHide }] : [];
    }
    const { figure, finished } = building;
    const size = isCentre ? 0.95 : 1.12;
    if (figure === "farm") {
      const strips: Figure = {
        at,
        size: isCentre ? 0.8 : 1.08,
        forward: FLAT,
        draw: (brush) => field(brush, finished, index + hex),
      };
      return finished ? [strips] : [strips, { at, size: 0.7, draw: scaffold }];
    }
    const quay = figure === "docks" && water !== undefined ? between(centre, centreOf(water), 0.66) : at;
    return [{ at: quay, size, draw: (brush) => (finished ? BUILDINGS[figure](brush, town) : scaffold(brush)) }];
  });
}

function heartOf(town: Town, centre: Point): Figure[] {
  const home = (x: number, y: number, size: number): Figure => ({
    at: shifted(centre, x, y),
    size,
    draw: (brush) => dwelling(brush, town),
  });
  return [
    { at: shifted(centre, 0, -5), draw: (brush) => hall(brush, town) },
    { at: shifted(centre, 0, 8), draw: (brush) => hearth(brush, town) },
    home(-23, -7, 0.88),
    home(23, -7, 0.88),
    ...(town.rank === "village" ? [] : [home(-14, -22, 0.75), home(15, -22, 0.75)]),
  ];
}

/** Wonders take no lot. They stand just outside the town's corners, behind it if they can, and on dry land. */
export function wonderFigures(town: Town): Figure[] {
  const centres = town.hexes.map(centreOf);
  const [heart] = centres;
  if (!heart || town.wonders.length === 0) return [];
  const lowest = Math.max(...centres.map(({ y }) => y));
  const drawback = (site: Point) => {
    const hex = hexUnder(site);
    const isUnderBanner = site.y > lowest + 20;
    return (
      gap(site, heart) +
      (site.y - heart.y) * 0.2 +
      (hex === null || town.water.includes(hex) ? 200 : 0) +
      (isUnderBanner ? 300 : 0)
    );
  };
  let sites = centres
    .flatMap((centre) => [1.3, 2].flatMap((out) => cornersAround(centre, out)))
    .filter((site) => centres.every((centre) => gap(centre, site) > 54))
    .sort((a, b) => drawback(a) - drawback(b));
  return town.wonders.flatMap((figure): Figure[] => {
    const [site] = sites;
    if (!site) return [];
    sites = sites.filter((other) => gap(other, site) > 38);
    return [{ at: shifted(site, 0, 6), draw: (brush) => wonder(brush, figure) }];
  });
}

export function townFigures(town: Town): Figure[] {
  return [
    ...town.hexes.slice(0, 1).flatMap((hex) => heartOf(town, centreOf(hex))),
    ...town.hexes.flatMap((hex) => buildingsOn(town, hex)),
  ];
}

/** Trodden earth, and in the last age paving. */
export function paintTownGround(brush: Brush, town: Town): void {
  const earth = town.age < 2 ? "#d3ae72" : "#e2d2ac";
  if (town.walls) brush.fill(pathThrough(wallLinesOf(town), true), `${earth}88`);
  for (const [index, { x, y }] of town.hexes.map(centreOf).entries()) {
    brush.haze(x, y + 3, 46, 44, earth, index === 0 ? 1 : 0.6);
    if (index > 0 || town.walls) continue;
    const edge = cornersAround({ x, y: y + 2 }, 0.88).map((corner) =>
      shifted(corner, hash(corner.x, y) * 8 - 4, hash(x, corner.y) * 8 - 4),
    );
    brush.fill(
      rounded(rounded(edge)),
      brush.radial(x, y + 4, 38, lit(earth), earth, blend(earth, "#8a6436", 0.35)),
      "#6e552e77",
      1,
    );
  }
}

import { type Hex, neighbours, rowOf } from "../../../shared/kernel/hex.ts";
import { between, centreOf, cornersAround, gap, hexUnder, type Point, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { seatOf } from "../marks/fan.ts";
import { hash } from "../paint/chance.ts";
import { BUILDINGS, FORGE } from "./buildings.ts";
import { CAMPFIRE, dwelling, fruitTree, hall, hearth, SMOKE_HOLE, woodpile } from "./dwellings.ts";
import { fieldFigure, haystack, outfieldFigures, outfieldsOf } from "./fields.ts";
import type { Figure } from "./figure.ts";
import { scaffold } from "./masonry.ts";
import { wonder } from "./wonders.ts";

const CENTRE_LOTS: readonly Point[] = [
  { x: -19, y: 20 },
  { x: 19, y: 20 },
  { x: 0, y: 29 },
];
const OUTER_LOTS: readonly Point[] = [
  { x: -17, y: 3 },
  { x: 16, y: -2 },
  { x: 1, y: 26 },
];
/** Between the lots of an outer hex. */
const YARDS: readonly Point[] = [
  { x: -26, y: 20 },
  { x: 25, y: 18 },
  { x: 19, y: -20 },
];

const home = (town: Town, at: Point, size: number, isHumble: boolean): Figure => ({
  at,
  size,
  draw: (brush) => dwelling(brush, town, isHumble),
});

function buildingsOn(town: Town, hex: Hex): Figure[] {
  const centre = centreOf(hex);
  const isCentre = hex === town.hexes[0];
  const outfields = outfieldsOf(town);
  const built = town.buildings.filter((building) => building.hex === hex && !outfields.has(building));
  // Docks go down to the water, unless that would put them under the banner.
  const water = neighbours(hex).findLast((other) => rowOf(other) <= rowOf(hex) && town.water.includes(other));
  return (isCentre ? CENTRE_LOTS : OUTER_LOTS).flatMap((lot, index): Figure[] => {
    const at = shifted(centre, lot.x, lot.y);
    const building = built[index];
    // The centre's last lot is the way in, until something needs it.
    if (!building) return isCentre && index === 2 ? [] : [home(town, at, 1.02, hash(hex, index) < 0.6)];
    const { figure, finished } = building;
    if (figure === "farm") return [fieldFigure(shifted(at, 0, -6), 2, isCentre ? 0.7 : 0.88, building)];
    const size = isCentre ? 1.1 : 1.3;
    const quay = figure === "docks" && water !== undefined ? between(centre, centreOf(water), 0.72) : at;
    const forge = figure === "blacksmith" && finished ? FORGE : {};
    return [
      { at: quay, size, ...forge, draw: (brush) => (finished ? BUILDINGS[figure](brush, town) : scaffold(brush)) },
    ];
  });
}

function heartOf(town: Town, centre: Point): Figure[] {
  return [
    { at: shifted(centre, 0, -4), draw: (brush) => hall(brush, town) },
    { at: shifted(centre, 0, 11), size: 1.15, ...(town.age < 1 && CAMPFIRE), draw: (brush) => hearth(brush, town) },
    { ...home(town, shifted(centre, -27, 0), 1, true), chimney: SMOKE_HOLE },
    home(town, shifted(centre, 28, 1), 0.95, true),
    home(town, shifted(centre, -19, -17), 0.9, false),
    { ...home(town, shifted(centre, 21, -17), 0.9, true), chimney: SMOKE_HOLE },
  ];
}

/** What makes an outer hex look lived in, whatever is built on its lots. */
function quarterOf(town: Town, hex: Hex): Figure[] {
  const centre = centreOf(hex);
  const clutter = [fruitTree, town.rank === "city" ? fruitTree : haystack, woodpile];
  return [
    { ...home(town, shifted(centre, -3, -19), 0.95, hash(hex, 7) < 0.5), chimney: SMOKE_HOLE },
    ...YARDS.map(({ x, y }, index) => ({
      at: shifted(centre, x, y),
      draw: clutter[(hex + index) % clutter.length] ?? fruitTree,
    })),
  ];
}

/** Wonders take no lot. They stand just outside the town's corners, behind it if they can, and on dry land. */
export function wonderFigures(town: Town): Figure[] {
  const centres = town.hexes.map(centreOf);
  const [heart] = centres;
  if (!heart || town.wonders.length === 0) return [];
  const lowest = Math.max(...centres.map(({ y }) => y));
  const fields = [...outfieldsOf(town).values()];
  const seat = seatOf(0, 1, true);
  const garrison = shifted(heart, seat.x, seat.y);
  const drawback = (site: Point) => {
    const hex = hexUnder(site);
    const isUnderBanner = site.y > lowest + 20;
    return (
      gap(site, heart) +
      (site.y - heart.y) * 0.2 +
      (hex === null || town.water.includes(hex) ? 200 : 0) +
      (fields.some((field) => gap(field, site) < 40) ? 100 : 0) +
      (gap(garrison, site) < 34 ? 100 : 0) +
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
    sites = sites.filter((other) => gap(other, site) > 46);
    return [{ at: shifted(site, 0, 6), size: 1.25, draw: (brush) => wonder(brush, figure) }];
  });
}

export function townFigures(town: Town): Figure[] {
  return [
    ...town.hexes.slice(0, 1).flatMap((hex) => heartOf(town, centreOf(hex))),
    ...town.hexes.slice(1).flatMap((hex) => quarterOf(town, hex)),
    ...town.hexes.flatMap((hex) => buildingsOn(town, hex)),
    ...outfieldFigures(town),
  ];
}

import type { Easel } from "../conflict/scenery/easel.ts";
import type { Brush } from "../map/paint/brush.ts";
import { hash } from "../map/paint/chance.ts";
import { ramp } from "../map/paint/colour.ts";
import type { WonderFigure } from "../map/picture.ts";
import { BUILDINGS } from "../map/town/buildings.ts";
import { dwelling, fruitTree, hall, type Style } from "../map/town/dwellings.ts";
import { wonder } from "../map/town/wonders.ts";
import type { Occasion } from "./occasion.ts";

const LOT_WIDTH = 92;
/** Every building is outlined as if it were this size. */
const OUTLINE = 3;
const GROW_SECONDS = 0.6;
const WONDER_SPACING = 190;

type Builder = (brush: Brush, style: Style) => void;

const humble: Builder = (brush, style) => dwelling(brush, style, true);

/** What stands along the street in each age, from the middle outward. */
const STREETS: readonly (readonly Builder[])[] = [
  [dwelling, fruitTree, dwelling],
  [dwelling, BUILDINGS.blacksmith, dwelling, fruitTree, humble],
  [BUILDINGS.temple, dwelling, BUILDINGS.market, dwelling, fruitTree, humble, dwelling],
];

/** Draws something `share` of the way out of the ground. It springs a little too tall before it settles. */
function rising(brush: Brush, x: number, y: number, size: number, share: number, draw: () => void): void {
  if (share <= 0) return;
  brush.fineness = OUTLINE / size;
  brush.at({ x, y }, size, () => {
    brush.context.scale(1, share + Math.sin(share * Math.PI) * share * 0.45);
    draw();
  });
  brush.fineness = 1;
}

/** In a new age each old house sinks, and a new one rises in its place. */
function paintLot(brush: Brush, { kind, age, shades }: Occasion, lot: number, seconds: number): void {
  const away = Math.abs(lot);
  const start = 0.6 + away * 0.22;
  const grown = kind === "age" ? ramp(start, start + GROW_SECONDS, seconds) : 1;
  const isBehind = away % 2 === 1;
  const [x, y] = [lot * LOT_WIDTH + Math.sign(lot) * (kind === "wonder" ? 90 : 25), isBehind ? 2 : 26];
  const size = lot === 0 ? 3.7 : (isBehind ? 3.3 : 3.7) + hash(lot, 2) * 0.4;
  for (const [era, share] of [
    [age - 1, 1 - ramp(0, 0.4, grown)],
    [age, grown],
  ] as const) {
    const street = STREETS[era] ?? [];
    const build = lot === 0 ? hall : street[(away - 1 + (lot < 0 ? 2 : 0)) % street.length];
    const style: Style = { age: era, shades, rank: era < 2 ? "village" : kind === "age" ? "town" : "city" };
    rising(brush, x, y, size, share, () => build?.(brush, style));
  }
}

function paintUnveiling(brush: Brush, figure: WonderFigure, seconds: number): void {
  // The tall ones must still fit under the top of the picture.
  const size = figure === "towerToHeaven" || figure === "titan" ? 6.6 : 8.4;
  rising(brush, 0, 22, 6, 1 - ramp(0.4, 0.9, seconds), () => wonder(brush, "unfinished"));
  rising(brush, 0, 22, size, ramp(0.5, 1.9, seconds), () => wonder(brush, figure));
}

/** The people's town, drawn with the map's own figures. */
export function paintSkyline({ brush, right }: Easel, occasion: Occasion, seconds: number): void {
  const { kind, wonders } = occasion;
  for (const [index, figure] of (kind === "wonder" ? [] : wonders).entries()) {
    const x = (index % 2 ? 1 : -1) * (Math.floor(index / 2) + 1.1) * WONDER_SPACING;
    rising(brush, x, -28, 4.6, ramp(0.4, 1.2, seconds - index * 0.25), () => wonder(brush, figure));
  }
  const most = Math.min(Math.ceil(right / LOT_WIDTH), 3 + occasion.age * 2);
  const lots = Array.from({ length: most * 2 + 1 }, (_, index) => index - most);
  for (const lot of lots.sort((a, b) => Math.abs(b % 2) - Math.abs(a % 2))) {
    if (lot !== 0 || kind !== "wonder") paintLot(brush, occasion, lot, seconds);
  }
  if (kind === "wonder" && wonders[0]) paintUnveiling(brush, wonders[0], seconds);
}

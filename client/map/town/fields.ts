import { type Hex, neighbours } from "../../../shared/kernel/hex.ts";
import { between, centreOf, type Point, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, INK } from "../paint/brush.ts";
import type { Figure } from "./figure.ts";
import { castShadow, THATCH } from "./masonry.ts";

type Building = Town["buildings"][number];

const CROPS = ["#ecc95a", "#86b048", "#b98850", "#dcb648", "#9cc055"];
/** Fields lie under everything that stands. */
const FLAT = -1000;

/** Strips of crops, or of bare furrows until it is finished. `turn` shifts which grows where. */
function field(brush: Brush, columns: number, isSown: boolean, turn: number): void {
  const half = columns * 8.5;
  brush.context.transform(1, -0.1, 0.22, 1, 0, 0);
  brush.fill(`M${-half} -16h${half * 2}v32h${-half * 2}Z`, "#5a5226", "#4f6a2a66", 4);
  for (let plot = 0; plot < columns * 2; plot++) {
    const left = (plot % columns) * 17 - half;
    const top = plot < columns ? -16 : 0;
    const crop = isSown ? CROPS[(plot + turn) % CROPS.length] : undefined;
    brush.fill(`M${left} ${top}h17v16h-17Z`, crop ?? "#a67c4e", "#5a5226", 0.9);
    const furrows =
      (plot + turn) % 2
        ? `M${left + 2.7} ${top + 2}${"v12m2.9 -12".repeat(5)}`
        : `M${left + 2} ${top + 2.6}${"h13m-13 2.7".repeat(5)}`;
    brush.line(furrows, "#5e42186a", 0.9);
  }
}

export function haystack(brush: Brush): void {
  castShadow(brush, 5);
  const straw = brush.gradient(-5, -6, 5, 0, "#f7dc86", THATCH, "#946428");
  brush.fill("M-5.5 0Q-6 -8 0 -11Q6 -8 5.5 0Q0 2.5 -5.5 0", straw, INK, 0.7);
  brush.line("M0 -13.5V-10M-1 -8L-3 -1M1.5 -8L2.5 -1", "#7a5220aa", 0.6);
}

export function fieldFigure(at: Point, columns: number, size: number, { finished, hex }: Building): Figure {
  const turn = hex + Math.round(Math.abs(at.x));
  return { at, size, forward: FLAT, draw: (brush) => field(brush, columns, finished, turn) };
}

/** A lot is too small to show a farm well, so each spreads onto a meadow beside its hex while one is free. */
export function outfieldsOf(town: Town): Map<Building, Point> {
  const taken = new Set<Hex>();
  const outfields = new Map<Building, Point>();
  for (const farm of town.buildings.filter(({ figure }) => figure === "farm")) {
    const home = centreOf(farm.hex);
    // Level with the town first, and last below it, where the banner hangs.
    const drawback = (hex: Hex) => Math.abs(centreOf(hex).y - home.y + 10);
    const [meadow] = neighbours(farm.hex)
      .filter((hex) => town.meadows.includes(hex) && !taken.has(hex))
      .sort((a, b) => drawback(a) - drawback(b));
    if (meadow === undefined) continue;
    taken.add(meadow);
    outfields.set(farm, between(home, centreOf(meadow), 0.99));
  }
  return outfields;
}

export const outfieldFigures = (town: Town): Figure[] =>
  [...outfieldsOf(town)].flatMap(([farm, at]) => [
    fieldFigure(at, 3, 1.05, farm),
    ...(farm.finished ? [{ at: shifted(at, 20, 17), draw: haystack }] : []),
  ]);

import { neighbours } from "../../../shared/kernel/hex.ts";
import { centreOf, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, pathThrough } from "../paint/brush.ts";
import { Chance } from "../paint/chance.ts";
import { blend } from "../paint/colour.ts";
import { lit } from "./masonry.ts";
import { boundsOf } from "./walls.ts";

export const EARTH = "#d3ae72";
const PAVING = "#e2d2ac";

/** Trodden earth, and in the last age paving, with a lane from each hex to the next. */
export function paintTownGround(brush: Brush, town: Town): void {
  const earth = town.age < 2 ? EARTH : PAVING;
  const dirt = blend(earth, "#8a6436", 0.4);
  const bounds = pathThrough(boundsOf(town), true);
  brush.line(bounds, `${dirt}55`, 9);
  brush.fill(bounds, blend(earth, dirt, 0.5));
  const lanes = town.hexes.flatMap((hex) =>
    neighbours(hex)
      .filter((other) => other > hex && town.hexes.includes(other))
      .map((other) => [hex, other].map((end) => shifted(centreOf(end), 0, 9))),
  );
  brush.line(pathThrough(lanes, false), lit(earth), 7);
  for (const hex of town.hexes) {
    const { x, y } = centreOf(hex);
    const chance = new Chance(hex);
    brush.haze(x, y + 8, 32, 27, lit(earth), 0.9);
    for (let pebble = 0; pebble < 26; pebble++)
      brush.oval(x + chance.range(-30, 30), y + chance.range(-22, 28), 1.5, 0.8, `${dirt}aa`);
  }
}

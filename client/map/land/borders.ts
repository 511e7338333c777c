import { outlinesOf, rounded } from "../geometry.ts";
import { type Brush, pathThrough } from "../paint/brush.ts";
import { blend, faded } from "../paint/colour.ts";
import type { Town } from "./chunks.ts";

const borderOf = (town: Town): Path2D =>
  pathThrough(
    outlinesOf(town.territory).map((loop) => rounded(loop, 0.07)),
    true,
  );

/** The god's colour, soaking inward from the border. It goes under the trees. */
export function tintTerritory(brush: Brush, town: Town): void {
  const border = borderOf(town);
  brush.inside(border, () => {
    for (let width = 34; width > 8; width -= 6) brush.line(border, faded(town.shades[0], 0.09), width);
  });
}

/** Drawn on the inner side only, so that where two lands meet both colours show. */
export function paintBorder(brush: Brush, town: Town): void {
  const border = borderOf(town);
  brush.inside(border, () => {
    brush.line(border, "#fff3d6d0", 10);
    brush.line(border, blend(...town.shades, 0.25), 7.6);
  });
  brush.line(border, "#fff3d6e0", 1.5);
}

import { type Point, shifted } from "../geometry.ts";
import { type Brush, INK } from "../paint/brush.ts";
import { CAMPFIRE, dryingHide, hearth } from "./dwellings.ts";
import type { Figure } from "./figure.ts";
import { castShadow, DOORWAY } from "./masonry.ts";

function tent(brush: Brush): void {
  castShadow(brush, 9);
  brush.line("M-3 -21L2 -13M3 -21L-2 -13", INK, 0.9);
  brush.fill("M-9.5 0L0 -17L9.5 0Q0 3.5 -9.5 0", brush.gradient(-7, 0, 8, 0, "#f6e4bc", "#d8b078", "#8f6440"), INK);
  brush.line("M-5 -7.5Q0 -5.5 5 -7.5", "#b5482a", 1.3);
  brush.fill("M-4 1.4L-0.8 -6L2 1.6Z", DOORWAY);
}

/** Where a people sleeps until it has a village. */
export const campFigures = (centre: Point): Figure[] => [
  { at: shifted(centre, -2, -7), size: 1.4, draw: tent },
  { at: shifted(centre, -22, 6), size: 1.15, draw: tent },
  { at: shifted(centre, 18, -6), size: 1, draw: tent },
  { at: shifted(centre, 2, 13), size: 1.6, ...CAMPFIRE, draw: (brush) => hearth(brush, { age: 0 }) },
  { at: shifted(centre, -14, 25), draw: dryingHide },
];

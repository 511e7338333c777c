import { type Box, contains, grown, type Point } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";

/** Something built, drawn standing on the origin. */
export interface Figure {
  at: Point;
  size?: number;
  /** Counts as standing this much nearer the viewer. */
  forward?: number;
  /** Where smoke rises from it, and where a fire flickers, before it is sized. */
  chimney?: Point | undefined;
  fire?: Point | undefined;
  draw(brush: Brush): void;
}

/** No figure reaches further than this from its foot. */
const TALLEST = 84;

/** From the back to the front. */
export function paintFigures(brush: Brush, box: Box, figures: readonly Figure[]): void {
  const region = grown(box, TALLEST);
  const nearness = ({ at, forward = 0 }: Figure) => at.y + forward;
  const shown = figures.filter(({ at }) => contains(region, at)).sort((a, b) => nearness(a) - nearness(b));
  for (const { at, size = 1, draw } of shown) brush.at(at, size, () => draw(brush));
}

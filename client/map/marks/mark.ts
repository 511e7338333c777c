import type { Hex } from "../../../shared/kernel/hex.ts";
import type { Box, Point } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";

/** A small drawing round the origin. Looks with the same key must be the same, as they share one texture. */
export interface Look {
  key: string;
  box: Box;
  /** Lettering and medallions shrink less than the land as the camera draws back, to stay readable. */
  legible: boolean;
  paint(brush: Brush): void;
}

/** A look, placed on the map. */
export interface Mark {
  id: string;
  look: Look;
  at: Point;
  depth: number;
  alpha?: number;
  /** Walks to a new place through these points, rather than appearing there. */
  via?: readonly Point[];
  /** A click inside `box` means `hex`, even where the mark overhangs a neighbour. */
  target?: { hex: Hex; box: Box };
}

export const square = (half: number): Box => ({ left: -half, top: -half, width: half * 2, height: half * 2 });

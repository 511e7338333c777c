import type { Shades, WonderFigure } from "../map/picture.ts";

/** What is being marked, and by whom. Dusk is the end of a game that another god has won. */
export interface Occasion {
  kind: "age" | "wonder" | "victory" | "dusk";
  age: number;
  shades: Shades;
  /** Path data in a 512 box. */
  emblem: string;
  /** For a wonder's own ceremony, that one alone. */
  wonders: readonly WonderFigure[];
}

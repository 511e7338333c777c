import { between, type Point } from "../geometry.ts";
import { type Brush, INK, pathThrough } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";

export function paintRoads(brush: Brush, lines: readonly Point[][]): void {
  const roads = pathThrough(lines, false);
  brush.line(roads, "#5a42202a", 11);
  brush.line(roads, "#7c5c32", 7.6);
  brush.line(roads, "#e3c78e", 6);
  for (const { x, y } of lines.flat()) {
    brush.oval(
      x + hash(x, y) * 3.6 - 1.8,
      y + hash(y, x) * 3.6 - 1.8,
      1,
      0.7,
      hash(x, x) < 0.5 ? "#a9854eaa" : "#f8ebc4",
    );
  }
}

/** A plank deck from the middle of the water towards each of the neighbouring centres. */
export function paintBridge(brush: Brush, centre: Point, towards: readonly Point[]): void {
  const arms = towards.map((end) => [centre, between(centre, end, 0.55)]);
  const [first = [], second = [], ...others] = arms;
  const deck = pathThrough([[...first.toReversed(), ...second.slice(1)], ...others], false);
  brush.at({ x: 2, y: 5 }, 1, () => {
    brush.context.lineCap = "butt";
    brush.line(deck, "#0c2c4a55", 14);
    brush.context.translate(-2, -5);
    brush.line(deck, INK, 16);
    brush.line(deck, "#96663a", 14.4);
    brush.context.setLineDash([2.6, 9]);
    brush.line(deck, "#4d3620", 19);
    brush.context.setLineDash([]);
    brush.line(deck, "#5c3e20", 10.6);
    brush.context.setLineDash([3.3, 0.7]);
    brush.line(deck, "#dbb172", 9.6);
  });
}

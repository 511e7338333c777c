import { between, gap, outlinesOf, type Point, pointsRound, rounded, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, INK } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";
import { blend } from "../paint/colour.ts";
import type { Figure } from "./figure.ts";

const GATE_HALF_WIDTH = 6;
const WALL_HEIGHT = 7;
const STONES_BETWEEN_TOWERS = 9;

export const wallLinesOf = (town: Town): Point[][] => outlinesOf(town.hexes).map((loop) => rounded(rounded(loop)));

function stake(brush: Brush, variety: number): void {
  const height = 6.5 + variety * 2;
  brush.oval(2, 0.5, 3, 1.6, "#2a1c0c30");
  brush.fill(
    `M-1.7 1V${-height}L0 ${-height - 2.6}L1.7 ${-height}V1Z`,
    blend("#c08c4c", "#8a5c2e", variety),
    "#3d2712",
    0.7,
  );
  brush.line(`M-0.6 0V${-height}`, "#f0cc8c88", 0.7);
}

function stretch(brush: Brush, to: Point): void {
  const face = blend("#d6d0c0", "#858498", Math.abs(to.y) / Math.hypot(to.x, to.y));
  const top = `M0 ${-WALL_HEIGHT}l${to.x} ${to.y}`;
  brush.context.lineCap = "butt";
  brush.line(`M2 1.5l${to.x} ${to.y}`, "#2a1c0c38", 4);
  brush.fill(`M0 1L${to.x} ${to.y + 1}v${-WALL_HEIGHT - 1}L0 ${-WALL_HEIGHT}Z`, face, face, 0.5);
  brush.line(`M0 1.2l${to.x} ${to.y}`, INK, 0.8);
  brush.line(`M0 -2.2l${to.x} ${to.y}M0 1v-3`, `${INK}44`, 0.5);
  brush.line(top, INK, 4.6);
  brush.line(top, "#e9e4d6", 3.3);
  const { x, y } = between({ x: 0, y: 0 }, to, 0.5);
  brush.fill(`M${x - 1.3} ${y - WALL_HEIGHT + 0.5}h2.6v-3h-2.6Z`, "#f5f1e4", INK, 0.5);
}

function tower(brush: Brush, colour: string): void {
  brush.fill("M-4.5 -12V1Q0 4 4.5 1V-12Z", brush.gradient(-4, 0, 4, 0, "#f0ebdc", "#c9c3b4", "#858498"), INK, 0.7);
  brush.line("M-0.5 -4v-3", INK, 1.1);
  brush.fill(
    "M-5.8 -11.5L0 -19L5.8 -11.5Q0 -8.5 -5.8 -11.5",
    brush.gradient(-5, 0, 5, 0, colour, blend(colour, "#201830", 0.5)),
    INK,
    0.7,
  );
}

/** The wall in small pieces, so that each can stand before or behind a house. It opens where a road passes. */
export function wallFigures(town: Town, roadway: readonly Point[]): Figure[] {
  if (!town.walls) return [];
  const isGate = (point: Point) => roadway.some((road) => gap(road, point) < GATE_HALF_WIDTH);
  return wallLinesOf(town).flatMap((line) => {
    const posts = pointsRound(line, town.walls === "wood" ? 3.5 : 5);
    const towers = town.walls === "stone" ? pointsRound(line, 5 * STONES_BETWEEN_TOWERS) : [];
    const pieces = posts.map((at, index): Figure => {
      const to = shifted(posts[(index + 1) % posts.length] ?? at, -at.x, -at.y);
      return { at, draw: (brush) => (town.walls === "wood" ? stake(brush, hash(index, 5)) : stretch(brush, to)) };
    });
    const turrets = towers.map((at): Figure => ({ at, forward: 5, draw: (brush) => tower(brush, town.shades[0]) }));
    return [...pieces, ...turrets].filter(({ at }) => !isGate(at));
  });
}

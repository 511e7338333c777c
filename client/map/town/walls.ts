import { between, centreOf, gap, outlinesOf, type Point, pointsRound, rounded, shifted } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, INK } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";
import { blend } from "../paint/colour.ts";
import type { Figure } from "./figure.ts";
import { block, DOORWAY, roof, TIMBER } from "./masonry.ts";

const GATE_HALF_WIDTH = 6;
const WALL_HEIGHT = 7;
const TOWER_SPACING = { wood: 68, stone: 45 };
/** A settlement of one hex swells a little beyond it, to stand out on the map. */
const LONE_SWELL = 1.14;

/** The lines that its fence or wall follows. */
export function boundsOf({ hexes }: Town): Point[][] {
  const [lone] = hexes.length === 1 ? hexes.map(centreOf) : [];
  const swollen = (point: Point) => (lone ? between(lone, point, LONE_SWELL) : point);
  return outlinesOf(hexes).map((loop) => rounded(rounded(loop.map(swollen))));
}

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

function watchtower(brush: Brush, colour: string): void {
  block(brush, -1, 1, 8, 15, 3, "#a87844");
  brush.line("M-5 -8H3M-5 -8L3 1M3 -8L-5 1", `${INK}99`, 0.6);
  brush.fill("M-3.6 -10h5.2v-2.6h-5.2Z", DOORWAY);
  roof(brush, -1, -14, 8, 5, 3, colour, TIMBER);
}

/** A village's stockade is low, open at the foot and has no towers, so that it is not taken for a town's walls. */
function stockadeFigures(line: readonly Point[]): Figure[] {
  const posts = pointsRound(line, 2.9);
  const gate = posts.reduce((lowest, post) => (post.y > lowest.y ? post : lowest));
  return posts
    .filter((post) => gap(post, gate) > GATE_HALF_WIDTH)
    .map((at, index) => ({ at, size: 0.8, draw: (brush) => stake(brush, hash(index, 5)) }));
}

/** The wall in small pieces, so that each can stand before or behind a house. It opens where a road passes. */
export function wallFigures(town: Town, roadway: readonly Point[]): Figure[] {
  const isClear = ({ at }: Figure) => roadway.every((road) => gap(road, at) >= GATE_HALF_WIDTH);
  if (!town.walls) return boundsOf(town).flatMap(stockadeFigures).filter(isClear);
  const isWood = town.walls === "wood";
  return boundsOf(town).flatMap((line) => {
    const posts = pointsRound(line, isWood ? 3.9 : 5);
    const pieces = posts.map((at, index): Figure => {
      if (isWood) return { at, size: 1.15, draw: (brush) => stake(brush, hash(index, 5)) };
      const to = shifted(posts[(index + 1) % posts.length] ?? at, -at.x, -at.y);
      return { at, draw: (brush) => stretch(brush, to) };
    });
    const turrets = pointsRound(line, TOWER_SPACING[isWood ? "wood" : "stone"]).map(
      (at): Figure => ({ at, forward: 5, draw: (brush) => (isWood ? watchtower : tower)(brush, town.shades[0]) }),
    );
    return [...pieces, ...turrets].filter(isClear);
  });
}

import type { Point } from "../../map/geometry.ts";
import { pathThrough } from "../../map/paint/brush.ts";
import { blend, faded } from "../../map/paint/colour.ts";
import { corners, dab, type Easel, times } from "./easel.ts";
import { toneAt } from "./palettes.ts";

const RUNES = [
  "M-6 9V-9L6-3-6 2 6 9",
  "M0-10 7 0 0 10-7 0z",
  "M-7-8 0 0 7-8M0-10V10",
  "M-6-9V9L6-9V9",
  "M0 10V-10M-7-2 0-10 7-2",
] as const;

function chipped({ chance }: Easel, shape: readonly Point[]): Point[] {
  return shape.flatMap((from, index) => {
    const to = shape[(index + 1) % shape.length] ?? from;
    const steps = Math.max(2, Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 17));
    return Array.from({ length: steps }, (_, step) => ({
      x: from.x + ((to.x - from.x) * (step + 0.25)) / steps + chance.range(-1.4, 1.4),
      y: from.y + ((to.y - from.y) * (step + 0.25)) / steps + chance.range(-1.4, 1.4),
    }));
  });
}

/** A weathered stone of any shape, lit from the upper left. */
export function stone(easel: Easel, shape: readonly Point[], fluted = false): void {
  const { brush, chance, noise, palette } = easel;
  const outline = chipped(easel, shape);
  const [xs, ys] = [shape.map(({ x }) => x), shape.map(({ y }) => y)];
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [width, height] = [east - west, south - north];
  const anywhere = () => ({ x: chance.range(west, east), y: chance.range(north, south) });
  const rim = (shift: Point, colour: string) =>
    brush.at(shift, 1, () => {
      const outside = pathThrough([outline], true);
      outside.rect(west - 20, north - 20, width + 40, height + 40);
      brush.context.fillStyle = colour;
      brush.context.fill(outside, "evenodd");
    });
  brush.fill(outline, brush.gradient(west, north, east + 8, north + Math.min(width, height) * 0.5, ...palette.stone));
  brush.inside(outline, () => {
    times((width * height) / 130, (fleck) => {
      dab(
        brush,
        anywhere(),
        chance.range(2, 8),
        chance.range(1.5, 4),
        chance.range(0, 3),
        faded(fleck % 2 ? palette.sun : palette.shadow, 0.07),
      );
    });
    for (let x = west + 7; fluted && x < east; x += 8)
      brush.line(corners([x, north], [x, south]), faded(palette.shadow, 0.28), 2.4);
    rim({ x: -Math.min(10, width * 0.16), y: -4 }, faded(palette.shadow, 0.36));
    rim({ x: 2.5, y: 2.5 }, faded(palette.sun, 0.5));
    times((width * height) / 3200, () => {
      const { x, y } = anywhere();
      brush.line(
        [0, 1, 2, 3].map((step) => ({ x: x + chance.range(-5, 5), y: y + step * 7 })),
        faded(palette.shadow, 0.45),
      );
    });
    times(width * 1.1, () => {
      const isLow = height > 70 && chance.next() < 0.45;
      const inset = chance.next() ** 2 * Math.min(24, height * 0.4);
      const at = { x: chance.range(west, east), y: isLow ? south - inset : north + 2 + inset };
      if (noise(at.x / 30, at.y / 24) < -0.2) return;
      dab(
        brush,
        at,
        chance.range(1.5, 4),
        chance.range(1, 2.4),
        0,
        faded(blend(palette.crust, palette.shadow, chance.range(0, 0.3)), 0.8),
      );
    });
  });
  brush.line(pathThrough([outline], true), faded(palette.shadow, 0.85), 1.3);
}

export function block(easel: Easel, x: number, foot: number, half: number, height: number): void {
  stone(
    easel,
    corners([x - half, foot], [x - half + 1, foot - height], [x + half - 1, foot - height], [x + half, foot]),
  );
}

export const castShadow = ({ brush, palette }: Easel, x: number, y: number, half: number): void =>
  brush.haze(x + half * 0.5, y + 1, half * 2.2, half * 0.42, palette.shadow, 0.5);

export function boulder(easel: Easel, x: number, y: number, half: number): void {
  const rise = () => y - half * easel.chance.range(0.8, 1.25);
  castShadow(easel, x, y, half * 0.8);
  stone(
    easel,
    corners(
      [x - half, y],
      [x - half * 0.85, y - half * 0.6],
      [x - half * 0.35, rise()],
      [x + half * 0.55, rise()],
      [x + half, y - half * 0.2],
      [x + half * 0.7, y + 3],
    ),
  );
}

export function menhir(easel: Easel, x: number, y: number, half: number, height: number): void {
  const tip = x + easel.chance.range(-0.07, 0.07) * height;
  castShadow(easel, x, y, half);
  stone(
    easel,
    corners(
      [x - half * 0.9, y],
      [x - half * 1.05, y - height * 0.4],
      [tip - half * 0.65, y - height * 0.92],
      [tip, y - height],
      [tip + half * 0.65, y - height * 0.88],
      [x + half, y - height * 0.3],
      [x + half * 0.9, y + 2],
    ),
  );
}

export function column(easel: Easel, x: number, y: number, height: number, isBroken: boolean): void {
  const top = y - height;
  const head = isBroken
    ? corners([x - 17, top], [x - 4, top - 10], [x + 5, top + 7], [x + 17, top + 14])
    : corners([x - 17, top], [x + 17, top]);
  castShadow(easel, x, y, 26);
  stone(easel, [{ x: x - 20, y: y - 12 }, ...head, { x: x + 20, y: y - 12 }], true);
  block(easel, x, y + 2, 28, 17);
  if (!isBroken) block(easel, x, top + 4, 27, 16);
}

/** Courses of blocks that step down, away from the middle. */
export function brokenWall(easel: Easel, from: number, foot: number, courses: number): void {
  times(courses, (course) => {
    times(courses - course, (index) =>
      block(easel, from + Math.sign(from) * (index * 39 + (course % 2) * 9), foot - course * 24, 20, 25),
    );
  });
}

export function runes({ brush, chance }: Easel, x: number, from: number, count: number, glow: string): void {
  times(count, (index) => {
    const [rune, y] = [chance.pick(RUNES), from + index * 36];
    brush.haze(x, y, 24, 26, glow, 0.4);
    brush.at({ x, y }, 1, () => {
      brush.line(rune, glow, 4);
      brush.line(rune, "#fffbe8", 1.8);
    });
  });
}

export function spiral({ brush, palette }: Easel, x: number, y: number): void {
  const coil = Array.from({ length: 48 }, (_, step) => ({
    x: x + Math.cos(step / 3.2) * step * 0.25,
    y: y + Math.sin(step / 3.2) * step * 0.25,
  }));
  brush.line(coil, faded(palette.shadow, 0.6), 1.6);
}

export function ivy({ brush, chance, palette }: Easel, x: number, y: number, length: number): void {
  for (let drop = 0; drop < length; drop += 3) {
    const at = { x: x + Math.sin(drop / 9) * 3 + chance.range(-5, 5), y: y + drop };
    dab(brush, at, 4.2, 2.5, chance.range(0, 3), toneAt(palette.leaf, chance.range(0, 0.7)));
  }
}

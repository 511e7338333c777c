import { type Point, shifted } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";
import type { Chance } from "../paint/chance.ts";

// Everything stands on the origin and is lit from the upper left.

const CRAGS = [1, 2, 3, 4, 5, 6];
const SNOW_LINE = 42;

function mountain(brush: Brush, chance: Chance, half: number, height: number): void {
  const summit = { x: chance.range(-0.12, 0.12) * half, y: -height };
  const slope = (side: number): Point[] =>
    CRAGS.map((crag) => {
      const down = crag / CRAGS.length;
      const rough = down < 1 ? 1 : 0;
      return {
        x: summit.x + (side * half - summit.x) * down ** 1.12 + chance.range(-2, 2) * rough,
        y: summit.y + height * down + (crag % 2 ? 2 : -3) * chance.range(0.3, 1.4) * rough,
      };
    });
  const west = slope(-1);
  const east = slope(1);
  const ridge = CRAGS.map((crag) =>
    shifted(summit, (crag % 2 ? -1 : 1) * chance.range(1, 5) + crag * 1.1, ((height + 8) * crag) / CRAGS.length),
  );
  const skyline = [...west.toReversed(), summit, ...east];
  const body = [...skyline, { x: half / 2, y: 6 }, ...ridge.slice(-1), { x: -half / 2, y: 6 }];
  const shadedSide = [summit, ...ridge, { x: half + 9, y: 12 }, { x: half + 9, y: -height }];
  const gully = (top: Point, side: number) => [
    top,
    shifted(top, side * chance.range(5, 8), height * 0.21),
    shifted(top, -2, height * 0.41),
    shifted(top, side * chance.range(0, 2), height * 0.2),
  ];

  brush.haze(half * 0.4, 1, half * 1.05, half * 0.38, "#2b2a40", 0.4);
  brush.fill(body, brush.gradient(0, -height, 0, 8, "#e9dcc3", "#d0be9e", "#b9a98a", "#a39d7c"));
  brush.inside(body, () => {
    brush.fill(shadedSide, brush.gradient(0, -height, 0, 8, "#5f6283", "#686a84", "#787b76"));
    for (const top of west.slice(0, 4)) brush.fill(gully(top, 1), "#6b607048");
    for (const top of east.slice(0, 4)) brush.fill(gully(top, -1), "#c5c0d040");
    if (height < SNOW_LINE) return;
    const hem = Array.from({ length: 15 }, (_, index) =>
      shifted(summit, half * (index * 0.1 - 0.7), height * (index % 2 ? 0.27 : 0.4) + chance.range(-3, 3)),
    );
    const snow = [shifted(summit, -half, -4), ...hem, shifted(summit, half, -4)];
    brush.fill(snow, "#fffdf4");
    brush.inside(snow, () => brush.fill(shadedSide, "#b3c1de"));
  });
  brush.line(skyline, "#3b3444", 1.2);
  brush.line([summit, ...ridge.slice(0, 4)], "#3b344488");
}

export const peak = (brush: Brush, chance: Chance): void =>
  mountain(brush, chance, chance.range(31, 39), chance.range(48, 66));

export const crag = (brush: Brush, chance: Chance): void =>
  mountain(brush, chance, chance.range(18, 25), chance.range(26, 43));

export function hill(brush: Brush, chance: Chance): void {
  const half = chance.range(19, 25);
  const height = chance.range(14, 20);
  const brow = `M${-half} 0C${-half * 0.55} ${-height * 1.3} ${half * 0.35} ${-height * 1.4} ${half} 0`;
  brush.haze(half * 0.45, 1, half * 1.05, half * 0.32, "#3a4420", 0.34);
  brush.fill(
    `${brow}Q0 7 ${-half} 0`,
    brush.gradient(-half / 2, -height, half * 0.7, 2, "#e8df90", "#bdbd66", "#788a48"),
  );
  brush.line(brow, "#55552cd0", 1.1);
  for (let hatch = 0; hatch < 4; hatch++) {
    const from = `${half * (0.16 + hatch * 0.16)} ${-height * (0.72 - hatch * 0.16)}`;
    brush.line(`M${from}l${-half * 0.08} ${height * (0.38 - hatch * 0.05)}`, "#55552c77");
  }
}

export function dune(brush: Brush, chance: Chance): void {
  const half = chance.range(15, 25);
  const top = -half * 0.42;
  const lee = `Q${half * 0.4} -2 ${half} 1`;
  const crest = `M${-half} 0Q${-half * 0.4} -3 0 ${top}${lee}`;
  brush.fill(`${crest}Q0 5 ${-half} 0`, brush.gradient(0, top, 0, 3, "#fcecb9", "#f6dfa200"));
  const hollow = `M0 ${top}${lee}Q${half * 0.3} 5 ${-half * 0.15} 3Q${half * 0.2} -2 0 ${top}`;
  brush.fill(hollow, brush.gradient(0, -8, 6, 6, "#bc8344", "#d7a560aa"));
  brush.line(crest, "#96642f99");
}

export function pebbles(brush: Brush, chance: Chance): void {
  for (let count = 0; count < 4; count++) brush.oval(chance.range(-8, 8), chance.range(-5, 5), 0.8, 0.6, "#96642f77");
}

export function drift(brush: Brush, chance: Chance): void {
  const half = chance.range(12, 21);
  const brow = `M${-half} 0C${-half * 0.3} -9 ${half * 0.2} -9 ${half} 0`;
  brush.fill(`${brow}Q0 5 ${-half} 0`, brush.gradient(-3, -7, 3, 6, "#ffffff", "#f8fbfcdd", "#9db7cf44"));
  brush.line(brow, "#728ea2aa", 0.9);
}

export function boulder(brush: Brush, chance: Chance): void {
  brush.at({ x: 0, y: 0 }, chance.range(0.75, 1.25), () => {
    brush.oval(2, 0, 5.2, 1.8, "#00000022");
    brush.fill("M-4 0L-2.4 -3.6L1.2 -4.4L4 0Z", "#c9c5b8", "#4c4a4a");
    brush.fill("M1.2 -4.4L4 0H0Z", "#83869a");
  });
}

export function wave(brush: Brush, chance: Chance): void {
  brush.at({ x: 0, y: 0 }, chance.range(0.8, 1.15), () =>
    brush.line("M-10 0Q-6 0 -4 -3.5Q0 2 4 -3.5Q6 0 10 0", "#dff5f580", 1),
  );
}

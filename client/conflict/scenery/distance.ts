import type { Point } from "../../map/geometry.ts";
import { blend, faded } from "../../map/paint/colour.ts";
import { across, corners, dab, type Easel, HORIZON, times, wash } from "./easel.ts";
import { SUN } from "./sky.ts";

const FOOT = HORIZON + 30;

/** `depth` runs from 0, close by, to 1, lost in the sky. */
export const hazed = ({ palette }: Easel, colour: string, depth: number): string =>
  blend(colour, palette.sky[2], depth);

/** A line of rolling hills or dunes. Returns the height of its crest, for whatever stands on it. */
export function ridge(easel: Easel, height: number, span: number, colour: string): (x: number) => number {
  const { brush, chance, noise, left, right, palette } = easel;
  const row = chance.range(0, 99);
  const crestAt = (x: number) => HORIZON - height * (0.6 + 0.4 * noise(x / span, row)) + noise(x / 50, row) * 1.5;
  const crest: Point[] = [];
  for (let x = left - 10; x < right + 20; x += 10) crest.push({ x, y: crestAt(x) });
  const slope = brush.gradient(0, HORIZON - height, 0, FOOT, colour, hazed(easel, colour, 0.4));
  brush.fill([...crest, ...corners([right + 20, FOOT], [left - 10, FOOT])], slope);
  brush.line(crest, faded(palette.sun, 0.35), 1.5);
  return crestAt;
}

function jagged({ chance }: Easel, from: Point, to: Point, roughness: number): Point[] {
  return Array.from({ length: 8 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / 8 + chance.range(-roughness, roughness),
    y: from.y + ((to.y - from.y) * (step + 1)) / 8 + chance.range(-roughness, roughness) * 0.6,
  }));
}

export function peaks(easel: Easel, tallest: number, depth: number, snowLine: number): void {
  const { brush, chance, palette } = easel;
  across(easel, tallest * 0.85, (x) => {
    const height = tallest * chance.range(0.62, 1);
    const summit = { x, y: FOOT - height };
    const flank = (reach: number, roughness: number) =>
      jagged(easel, summit, { x: x + reach * height, y: FOOT + 10 }, height * roughness);
    const [west, spine, east] = [flank(-0.95, 0.035), flank(0.12, 0.07), flank(0.95, 0.035)];
    const body = [...west.toReversed(), summit, ...east];
    brush.fill(body, hazed(easel, blend(palette.distance, palette.stone[0], 0.35), depth));
    brush.inside(body, () => {
      const hem = Array.from({ length: 15 }, (_, step) => ({
        x: x + (step / 7 - 1) * height * 0.7,
        y: summit.y + height * (snowLine + (step % 2 ? -1 : 1) * chance.range(0.01, 0.08)),
      }));
      brush.fill(
        [...hem, ...corners([x + height, summit.y], [x - height, summit.y])],
        blend("#ffffff", palette.sun, 0.5),
      );
      brush.fill(
        [summit, ...spine, ...east.toReversed()],
        faded(blend(palette.distance, palette.shadow, 0.35), 0.62 - depth * 0.5),
      );
      for (const start of [...west, ...spine].filter(() => chance.next() < 0.5)) {
        const end = { x: start.x + height * chance.range(-0.1, 0.1), y: start.y + height * 0.3 };
        brush.fill(
          [start, ...jagged(easel, start, end, 4), { x: end.x + 12, y: end.y - 20 }],
          faded(palette.distance, 0.28),
        );
      }
    });
  });
  wash(easel, FOOT - tallest * 0.55, FOOT, faded(palette.sky[2], 0), faded(palette.sky[2], 0.75));
}

export function mesas(easel: Easel, tallest: number, depth: number): void {
  const { brush, chance, palette } = easel;
  across(easel, 330, (x) => {
    const [height, half] = [tallest * chance.range(0.6, 1), chance.range(28, 95)];
    const [cap, skirt] = [FOOT - height, FOOT - height * 0.5];
    const body = corners(
      [x - half - height * 0.8, FOOT],
      [x - half - 10, skirt],
      [x - half, cap + 9],
      [x - half + 10, cap],
      [x + half * 0.4, cap - 3],
      [x + half * 0.5, cap + 8],
      [x + half, cap + 10],
      [x + half + 8, skirt],
      [x + half + height * 0.8, FOOT],
    );
    const rock = hazed(easel, palette.distance, depth);
    brush.fill(body, brush.gradient(0, cap, 0, FOOT, rock, rock, hazed(easel, rock, 0.6)));
    brush.inside(body, () => {
      const shade = faded(palette.shadow, 0.2 - depth * 0.2);
      brush.fill(
        corners([x + half * 0.4, cap - 9], [x + half * 0.2, skirt], [x + half, FOOT], [x + 400, FOOT], [x + 400, cap]),
        shade,
      );
      times(7, () => brush.oval(x, chance.range(cap, FOOT), 300, chance.range(0.6, 2), shade));
    });
  });
}

/** Open water from the horizon down to `shore`, with the sun's road across it. */
export function water(easel: Easel, from: number, shore: number): void {
  const { brush, chance, palette, left, right } = easel;
  const deep = blend("#1f7c98", palette.sky[0], 0.4);
  wash(easel, from, shore, blend(deep, palette.sky[2], 0.45), deep, blend("#58c0b8", palette.sky[1], 0.35));
  times(620, (index) => {
    const share = chance.next();
    const isGlint = index % 3 === 0;
    const x = isGlint ? SUN.x + chance.range(-1, 1) * chance.range(20, 190) : chance.range(left, right);
    const colour = index % 3 === 1 ? faded(palette.shadow, 0.14) : faded(palette.sun, isGlint ? 0.6 : 0.22);
    dab(brush, { x, y: from + share * (shore - from) }, chance.range(5, 22) * (0.4 + share), 0.5 + share, 0, colour);
  });
}

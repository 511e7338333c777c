import type { Point } from "../../map/geometry.ts";
import { faded } from "../../map/paint/colour.ts";
import { corners, dab, type Easel, HORIZON, nearness, times } from "./easel.ts";
import { type Tones, toneAt } from "./palettes.ts";

/** Below this the panels hide the picture, so it gets no detail. */
const LAST_DETAIL = 260;

function spot({ chance, left, right }: Easel, from: number): Point {
  return { x: chance.range(left, right), y: chance.range(from, LAST_DETAIL) };
}

/** Lays the ground from its far edge down, and returns that edge. */
export function ground(easel: Easel, from = HORIZON, sway = 7): Point[] {
  const { brush, chance, noise, palette, left, right, bottom } = easel;
  const [light, middle, dark] = palette.ground;
  const edge: Point[] = [];
  for (let x = left - 10; x < right + 20; x += 10) edge.push({ x, y: from + noise(x / 260, 3) * sway });
  const land = [...edge, ...corners([right + 20, bottom], [left - 10, bottom])];
  brush.fill(land, brush.gradient(0, from, 0, 330, light, middle, toneAt(palette.ground, 0.75), dark));
  const [lit, shaded] = [faded(light, 0.2), faded(dark, 0.11)];
  times((right - left) * 1.2, () => {
    const at = spot(easel, from + sway + 2);
    const size = nearness(at.y);
    const colour = noise(at.x / 170, at.y / 34) > 0 ? lit : shaded;
    dab(brush, at, chance.range(8, 26) * size, chance.range(1, 3.2) * size, 0, colour);
  });
  return edge;
}

export function tuft({ brush, chance }: Easel, { x, y }: Point, height: number, colour: string): void {
  const { context } = brush;
  context.beginPath();
  for (let blade = -2; blade <= 2; blade++) {
    const root = x + blade * height * 0.12;
    const tall = height * chance.range(0.6, 1.2);
    context.moveTo(root - height * 0.07, y);
    context.quadraticCurveTo(root, y - tall * 0.7, root + blade * height * 0.22 + height * 0.1, y - tall);
    context.lineTo(root + height * 0.09, y);
  }
  context.fillStyle = colour;
  context.fill();
}

/** Tufts that gather in drifts and leave the path bare. `density` is tufts for each unit of width. */
export function grass(easel: Easel, density: number, tones: Tones, flowers: readonly string[] = []): void {
  const { brush, chance, noise, left, right } = easel;
  times((right - left) * density, (index) => {
    const at = spot(easel, -10);
    const drift = noise(at.x / 170, at.y / 34);
    if (Math.abs(at.x) < 70 + at.y * 0.6 || (at.y < 14 && Math.abs(at.x) < 280) || drift < -0.45) return;
    const size = nearness(at.y);
    tuft(easel, at, 11 * size, toneAt(tones, at.y / 420 + chance.range(0, 0.55) - drift * 0.2));
    const petal = flowers[index % 14];
    if (!petal) return;
    times(3, () => {
      const head = { x: at.x + chance.range(-9, 9) * size, y: at.y - chance.range(6, 14) * size };
      dab(brush, head, 2.1 * size, 1.6 * size, 0, petal);
    });
  });
}

/** Lines that the wind leaves in sand or snow. */
export function ripples(easel: Easel): void {
  const { brush, chance, noise, palette, left, right } = easel;
  times((right - left) / 9, () => {
    const { x, y } = spot(easel, 0);
    const size = nearness(y);
    const crest = Array.from({ length: Math.round(chance.range(5, 13)) }, (_, step) => {
      const along = x + step * 12 * size;
      return { x: along, y: y + noise(along / 110, y / 90) * 7 * size };
    });
    brush.line(crest, faded(palette.ground[2], 0.16), 2.4 * size);
    brush.at({ x: 0, y: -2 * size }, 1, () => brush.line(crest, faded(palette.ground[0], 0.45), size * 1.2));
  });
}

export function trail(easel: Easel): void {
  const { brush, chance, palette } = easel;
  times(260, () => {
    const y = chance.range(4, LAST_DETAIL);
    const at = { x: Math.sin(y / 60) * 22 + chance.range(-1, 1) * (34 + y * 0.42), y };
    const colour = faded(toneAt(palette.stone, chance.range(0, 0.7) + y / 700), 0.22);
    dab(brush, at, chance.range(14, 36) * nearness(y), chance.range(2, 6) * nearness(y), 0, colour);
  });
}

export function flagstones({ brush, chance, palette }: Easel): void {
  for (let row = 0, y = 4; y < LAST_DETAIL; row++) {
    const [depth, half, count] = [10 + row * 3.3, 70 + row * 16, 3 + (row % 2)];
    const width = (half * 2) / count;
    times(count, (column) => {
      if (row > 2 && column % (count - 1) === 0 && chance.next() < 0.25) return;
      const x = column * width - half + chance.range(-4, 4);
      const slab = corners(
        [9, 0],
        [width - 10, 0],
        [width - 3, depth * 0.4],
        [width - 8, depth - 4],
        [7, depth - 4],
        [2, depth * 0.45],
      ).map((corner) => ({
        x: x + corner.x + chance.range(-2, 2),
        y: y + corner.y + chance.range(-0.09, 0.09) * depth,
      }));
      const dim = row / 16 + chance.range(0, 0.22);
      brush.at({ x: 1, y: 3 }, 1, () => brush.fill(slab, faded(palette.shadow, 0.6)));
      const face = brush.gradient(0, y, 0, y + depth, toneAt(palette.stone, dim), toneAt(palette.stone, dim + 0.25));
      brush.fill(slab, face, faded(palette.shadow, 0.4), 1);
      times(12, (fleck) => {
        const at = { x: x + chance.range(10, width - 10), y: y + chance.range(2, depth - 6) };
        dab(
          brush,
          at,
          chance.range(2, 8),
          chance.range(0.6, 1.8),
          0,
          faded(fleck % 2 ? palette.crust : palette.shadow, fleck % 2 ? 0.35 : 0.1),
        );
      });
    });
    y += depth;
  }
}

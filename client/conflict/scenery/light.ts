import type { Shape } from "../../map/paint/brush.ts";
import { faded } from "../../map/paint/colour.ts";
import { corners, type Easel, softly, times, wash } from "./easel.ts";

const NIGHT = "#060c20";

export function flame(
  { brush, chance }: Easel,
  x: number,
  y: number,
  size: number,
  [outer, inner] = ["#f07828", "#ffe890"],
): void {
  brush.haze(x, y - size * 0.4, size * 2.6, size * 2.2, outer, 0.36);
  for (const [colour, scale] of [
    [outer, 1],
    [inner, 0.58],
  ] as const) {
    for (const side of [-1, 1, 0]) {
      const at = { x: x + side * size * scale * 0.22, y };
      const tongue = `M0 0C-.5 0-.4-.45-.15-.7Q0-.85 ${chance.range(-0.2, 0.2)} -1.2C.2-.7.6-.1 0 0`;
      brush.at(at, size * scale * (side ? 0.7 : 1), () => brush.fill(tongue, colour));
    }
  }
}

/** Fills a doorway with a whirl of light. */
export function vortex({ brush, chance }: Easel, doorway: Shape, y: number, colour: string): void {
  brush.fill(doorway, "#0a0d1e");
  brush.inside(doorway, () => {
    brush.haze(0, y + 16, 125, 150, colour, 0.95);
    times(70, () => {
      const [radius, from, whorl] = [chance.range(10, 105), chance.range(0, 7), new Path2D()];
      whorl.ellipse(0, y, radius * 0.75, radius, 0, from, from + chance.range(0.6, 1.8));
      brush.line(whorl, faded("#f0e8ff", chance.range(0.08, 0.38)), chance.range(0.6, 2.4));
    });
    brush.haze(0, y, 42, 56, "#fff8ff", 0.92);
  });
}

export function motes({ brush, chance, left, right }: Easel, colour: string): void {
  times((right - left) / 30, () => {
    const [x, y, size] = [chance.range(left, right), chance.range(-300, 170), chance.range(4, 10)];
    brush.haze(x, y, size, size, colour, 0.4);
    brush.disc(x, y, size / 7, "#fffbe8");
  });
}

/** Sunbeams, and a darkness at the edges against which the cards and panels stand out. */
export function atmosphere(easel: Easel, beams: number): void {
  softly(easel, 14, (soft) => {
    const { brush, chance, palette, left, right, top, bottom } = soft;
    const ray = brush.gradient(
      0,
      -440,
      0,
      170,
      faded(palette.sun, 0),
      faded(palette.sun, beams),
      faded(palette.sun, beams / 2),
      faded(palette.sun, 0),
    );
    for (const x of [-400, -320, -230, -160, -40]) {
      const width = chance.range(14, 44);
      brush.fill(corners([x, -440], [x + width * 0.5, -440], [x + 270 + width * 1.8, 170], [x + 270, 170]), ray);
    }
    const reach = Math.max(right, bottom) * 1.3;
    const dusk = brush.radial(0, -110, reach, faded(NIGHT, 0), faded(NIGHT, 0), faded(NIGHT, 0.3), faded(NIGHT, 0.75));
    brush.fill(corners([left, top], [right + 20, top], [right + 20, bottom + 20], [left, bottom + 20]), dusk);
    wash(soft, 130, Math.max(bottom, 300) + 20, faded(NIGHT, 0), faded(NIGHT, 0.75), faded(NIGHT, 0.92));
  });
}

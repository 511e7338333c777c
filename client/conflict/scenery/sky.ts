import { blend, faded } from "../../map/paint/colour.ts";
import { across, corners, type Easel, HORIZON, times, wash } from "./easel.ts";

export const SUN = { x: -150, y: -270 };

export function sky(easel: Easel): void {
  const { brush, palette, top } = easel;
  wash(easel, top, HORIZON + 30, ...palette.sky);
  brush.haze(SUN.x + 60, SUN.y + 50, 560, 380, palette.sun, 0.62);
}

export function sunDisc({ brush, palette }: Easel, radius: number): void {
  brush.haze(SUN.x, SUN.y, radius * 3.4, radius * 3.4, palette.sun, 0.6);
  brush.disc(SUN.x, SUN.y, radius, blend(palette.sun, "#ffffff", 0.6));
}

/** Heaped clouds with flat bellies, lit from above. */
export function clouds(easel: Easel, gap: number): void {
  const { brush, chance, palette, top } = easel;
  across(easel, gap, (x) => {
    const y = chance.range(Math.max(top + 120, -400), -190);
    const half = chance.range(90, 170);
    const heap = new Path2D();
    times(22, () => {
      const along = chance.range(-1, 1);
      const radius = (1.15 - Math.abs(along)) * half * chance.range(0.14, 0.3);
      const centre = { x: x + along * half, y: y - radius * chance.range(0.4, 1.3) };
      heap.moveTo(centre.x + radius * 1.3, centre.y);
      heap.ellipse(centre.x, centre.y, radius * 1.3, radius, 0, 0, Math.PI * 2);
    });
    const belly = blend(palette.sky[1], palette.sun, 0.35);
    const lit = blend(palette.sun, palette.sky[2], 0.2);
    brush.fill(
      heap,
      brush.gradient(0, y - half * 0.6, 0, y + 8, lit, faded(lit, 0.85), faded(belly, 0.8), faded(belly, 0)),
    );
    brush.haze(x, y, half * 1.7, 9, palette.sun, 0.35);
  });
}

export function stars({ brush, chance, left, right, top }: Easel): void {
  times(130, () => {
    const glint = faded("#ffffff", chance.range(0.25, 0.9));
    brush.disc(chance.range(left, right), chance.range(top, -190), chance.range(0.6, 1.5), glint);
  });
}

export function aurora(easel: Easel): void {
  const { brush, noise } = easel;
  for (const [band, colour] of ["#6cf0b8", "#7cb8ff"].entries()) {
    across(easel, 9, (x) => {
      const hem = -250 - band * 60 + noise(x / 420, band * 9) * 60;
      const crest = hem - 130 - noise(x / 40, band) * 40;
      const glow = brush.gradient(
        0,
        hem + 8,
        0,
        crest,
        faded(colour, 0),
        faded(colour, 0.3),
        faded(colour, 0.1),
        faded(colour, 0),
      );
      brush.line(corners([x, hem + 8], [x + 12, crest]), glow, 16);
    });
  }
}

export function birds({ brush, chance, palette }: Easel): void {
  times(6, () => {
    const at = { x: chance.range(90, 300), y: chance.range(-330, -250) };
    brush.at(at, chance.range(0.6, 1.2), () => brush.line("M-9-3Q-4-6 0 0Q4-7 10-4", faded(palette.shadow, 0.6), 1.6));
  });
}

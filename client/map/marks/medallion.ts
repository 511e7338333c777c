import type { Brush } from "../paint/brush.ts";
import type { Shades } from "../picture.ts";

export const RINGS = {
  gold: ["#fff3c4", "#e0b456", "#9a6a22"],
  bone: ["#fffaf0", "#d8ccb0", "#94866a"],
  flint: ["#e4e6e0", "#a0a6a4", "#565c64"],
  bronze: ["#ffd8ac", "#cc8248", "#7a3e1c"],
} as const;

/** A people's rim is of the best stuff that its age can work. */
export const ringOf = (age: number | undefined): readonly string[] =>
  age === 0 ? RINGS.flint : age === 1 ? RINGS.bronze : RINGS.gold;

export function paintIcon(brush: Brush, icon: string, x: number, y: number, size: number): void {
  brush.icon(icon, x + size * 0.02, y + size * 0.04, size, "#00000066");
  // The gradient is read inside the icon's own 512 box.
  brush.icon(icon, x, y, size, brush.gradient(0, 0, 0, 512, "#fffdf2", "#f0dba6"));
}

export function paintMedallion(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  icon: string,
  [light, dark]: Shades,
  ring: readonly string[] = RINGS.gold,
): void {
  const face = radius - Math.max(1.6, radius * 0.14);
  brush.haze(x + 1, y + radius * 0.24, radius * 1.25, radius * 1.2, "#000000", 0.75);
  brush.disc(
    x,
    y,
    radius,
    brush.gradient(x - radius / 2, y - radius, x + radius / 2, y + radius, ...ring),
    "#24160a",
    1,
  );
  brush.disc(x, y, face, brush.radial(x - face * 0.3, y - face * 0.45, face * 1.55, light, dark), "#24160ab0", 0.9);
  paintIcon(brush, icon, x, y, face * (radius < 16 ? 1.7 : 1.52));
}

import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, clamp, cornersAround, ORIGIN, rounded } from "../geometry.ts";
import { type Brush, pathThrough } from "../paint/brush.ts";
import type { MapPicture } from "../picture.ts";
import { DEPTH } from "../stage.ts";
import { LAPIS, plateLook } from "./lettering.ts";
import { type Look, type Mark, square } from "./mark.ts";

const hexLook = (key: string, paint: (brush: Brush, outline: Path2D) => void): Look => ({
  key,
  box: square(56),
  legible: false,
  paint: (brush) => paint(brush, pathThrough([rounded(cornersAround(ORIGIN, 0.93), 0.08)], true)),
});

const SELECTED = hexLook("selected", (brush, outline) => {
  for (let width = 22; width > 4; width -= 3) brush.line(outline, "#ffcf4a1a", width);
  brush.line(outline, "#6b420c99", 5);
  brush.fill(outline, "#ffe08a1c", "#fff0b8", 3);
});

const HOVERED = hexLook("hovered", (brush, outline) => {
  brush.line(outline, "#2a1c0c40", 4);
  brush.fill(outline, "#ffffff18", "#fffbe8dd", 1.8);
});

const HIGHLIGHTED = hexLook("highlighted", (brush, outline) => {
  brush.line(outline, "#3a2a0c55", 3.6);
  brush.fill(outline, brush.radial(0, 0, 44, "#fff6d018", "#fff6d030", "#fff6d090"), "#fffbe8", 1.8);
});

export const hoverMarks = (hex: Hex | null): Mark[] =>
  hex === null ? [] : [{ id: "hovered", look: HOVERED, at: centreOf(hex), depth: DEPTH.outline }];

export function outlineMarks({ selected, highlights, tokens }: MapPicture): Mark[] {
  const occupied = new Set(tokens.map(({ hex }) => hex));
  const marks = highlights.flatMap(({ hex, strength, label }): Mark[] => {
    const at = centreOf(hex);
    const alpha = 0.3 + clamp(strength, 0, 1) * 0.7;
    const glow = { id: `highlight ${hex}`, look: HIGHLIGHTED, at, depth: DEPTH.highlight, alpha };
    if (!label) return [glow];
    const look = plateLook(label, `${LAPIS}dd`, occupied.has(hex) ? -31 : 0);
    return [glow, { id: `highlight label ${hex}`, look, at, depth: DEPTH.label }];
  });
  if (selected !== null) marks.push({ id: "selected", look: SELECTED, at: centreOf(selected), depth: DEPTH.outline });
  return marks;
}

import type { NoiseFunction2D } from "simplex-noise";
import type { Point } from "../../map/geometry.ts";
import { Brush } from "../../map/paint/brush.ts";
import { pageCanvas } from "../../map/paint/canvas.ts";
import type { Chance } from "../../map/paint/chance.ts";
import type { Palette } from "./palettes.ts";

/** A picture in progress. The origin is the foot of the centrepiece, and the edges are wherever the screen ends. */
export interface Easel {
  brush: Brush;
  chance: Chance;
  noise: NoiseFunction2D;
  palette: Palette;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const HORIZON = -48;

export const corners = (...pairs: (readonly [number, number])[]): Point[] => pairs.map(([x, y]) => ({ x, y }));

export function times(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}

/** Calls `draw` about every `gap` from one edge to the other. */
export function across({ left, right, chance }: Easel, gap: number, draw: (x: number) => void): void {
  for (let x = left - gap / 2; x < right + gap; x += gap) draw(x + chance.range(-0.35, 0.35) * gap);
}

/** How large something is drawn when it stands at `y`. */
export const nearness = (y: number): number => Math.min(1.9, 0.3 + (y - HORIZON) / 210);

/** One touch of the brush. It makes no path object, because a picture has thousands. */
export function dab({ context }: Brush, at: Point, long: number, thick: number, tilt: number, colour: string): void {
  context.beginPath();
  context.ellipse(at.x, at.y, long, thick, tilt, 0, Math.PI * 2);
  context.fillStyle = colour;
  context.fill();
}

export function wash({ brush: { context }, left, right }: Easel, from: number, to: number, ...colours: string[]): void {
  context.fillStyle = new Brush(context).gradient(0, from, 0, to, ...colours);
  context.fillRect(left, from, right - left, to - from);
}

/** Paints small and enlarges the result: a blur that is quick, and that every browser has. */
export function softly(easel: Easel, blur: number, draw: (soft: Easel) => void): void {
  const { left, right, top, bottom } = easel;
  const context = pageCanvas((right - left) / blur, (bottom - top) / blur);
  context.scale(1 / blur, 1 / blur);
  context.translate(-left, -top);
  draw({ ...easel, brush: new Brush(context) });
  const { canvas } = context;
  easel.brush.context.drawImage(canvas, left, top, canvas.width * blur, canvas.height * blur);
}

import { type Brush, INK } from "../paint/brush.ts";
import { blend } from "../paint/colour.ts";

// Buildings are seen from the front and a little from the right and above. `x, y` is the middle of the front's foot.

export const MARBLE = "#f7f0de";
export const SANDSTONE = "#e6c88c";
export const GRANITE = "#bdb8ac";
export const TIMBER = "#8a5e34";
export const TERRACOTTA = "#d2643c";
export const THATCH = "#dfb65c";
export const DOORWAY = "#33200f";

export const shaded = (colour: string): string => blend(colour, "#3a3050", 0.38);
export const lit = (colour: string): string => blend(colour, "#fffbe8", 0.35);

export const castShadow = (brush: Brush, half: number): void =>
  brush.oval(half * 0.35, -0.5, half * 1.15, half * 0.4, "#2a1c0c4a");

export function block(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  depth: number,
  colour: string,
): void {
  const left = x - width / 2;
  const back = `${depth} ${-depth * 0.7}`;
  brush.fill(`M${left + width} ${y}l${back}v${-height}l${-depth} ${depth * 0.7}Z`, shaded(colour), INK, 0.7);
  brush.fill(`M${left} ${y - height}l${back}h${width}l${-depth} ${depth * 0.7}Z`, lit(colour), INK, 0.7);
  brush.fill(`M${left} ${y}h${width}v${-height}h${-width}Z`, colour, INK, 0.7);
}

/** A pitched roof with its gable to the front. `y` is the top of the wall. */
export function roof(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  rise: number,
  depth: number,
  cover: string,
  gable: string,
): void {
  const half = width / 2 + 1.2;
  const back = `${depth} ${-depth * 0.7}`;
  brush.fill(`M${x - half} ${y}l${back}l${half} ${-rise}l${-depth} ${depth * 0.7}Z`, lit(cover), INK, 0.7);
  brush.fill(`M${x} ${y - rise}l${back}l${half} ${rise}l${-depth} ${depth * 0.7}Z`, cover, INK, 0.7);
  for (const share of [0.33, 0.66]) {
    brush.line(`M${x + depth * share} ${y - rise - depth * 0.7 * share}l${half} ${rise}`, `${INK}55`, 0.6);
  }
  brush.fill(`M${x - half} ${y}L${x} ${y - rise}L${x + half} ${y}Z`, gable, INK, 0.7);
  brush.line(`M${x - half} ${y}L${x} ${y - rise}L${x + half} ${y}`, shaded(cover), 1.2);
}

export function arch(brush: Brush, x: number, y: number, width: number, height: number, paint = DOORWAY): void {
  const half = width / 2;
  brush.fill(`M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${width} 0V${y}Z`, paint);
}

/** A row of columns before a dark porch. */
export function colonnade(brush: Brush, x: number, y: number, width: number, height: number, count: number): void {
  brush.fill(`M${x - width / 2} ${y}h${width}v${-height}h${-width}Z`, "#5d5060");
  for (let column = 0; column < count; column++) {
    const left = x - width / 2 + ((width - 2) * column) / (count - 1);
    brush.fill(`M${left} ${y}h2v${-height}h-2Z`, MARBLE, `${INK}99`, 0.4);
  }
}

export function pennant(brush: Brush, x: number, y: number, colour: string): void {
  brush.line(`M${x} ${y}v-11`, INK, 1);
  brush.fill(`M${x} ${y - 11}q4 0 9 2.5q-5 2.5 -9 2.5Z`, colour, INK, 0.6);
}

export function flame(brush: Brush, x: number, y: number): void {
  brush.haze(x, y - 2, 8, 6, "#ffb030", 0.6);
  brush.fill(`M${x} ${y}q-4.5 -1.5 0 -7.5q4.5 6 0 7.5`, "#f0601c");
  brush.fill(`M${x} ${y}q-2.2 -1 0 -4q2.2 3 0 4`, "#ffe27a");
}

export function scaffold(brush: Brush): void {
  castShadow(brush, 9);
  block(brush, -1, 0, 15, 3.5, 4, GRANITE);
  const poles = "M-9 1V-15M0 1V-17M9 1V-15M-11 -7H11M-11 -13H11M-9 -7L0 -13M0 0L9 -7";
  brush.line(poles, INK, 2.1);
  brush.line(poles, "#d9aa66", 1);
}

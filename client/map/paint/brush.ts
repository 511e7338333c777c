import type { Point } from "../geometry.ts";
import { faded } from "./colour.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
/** SVG path data, or corners. */
export type Shape = string | Path2D | readonly Point[];

export const INK = "#3a2c1c";

export function pathThrough(lines: readonly (readonly Point[])[], closed: boolean): Path2D {
  const path = new Path2D();
  for (const points of lines) {
    for (const [index, { x, y }] of points.entries()) {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
    if (closed) path.closePath();
  }
  return path;
}

function pathOf(shape: Shape, closed: boolean): Path2D {
  if (typeof shape === "string") return new Path2D(shape);
  return shape instanceof Path2D ? shape : pathThrough([shape], closed);
}

/** The few strokes that every drawing on the map is made of. */
export class Brush {
  /** Outlines are this many times their stated width. A figure that is drawn very large wants them finer. */
  fineness = 1;

  constructor(readonly context: Context) {
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  fill(shape: Shape, paint: Paint, outline?: Paint, width = 0.8): void {
    const path = pathOf(shape, true);
    this.context.fillStyle = paint;
    this.context.fill(path);
    if (outline) this.line(path, outline, width * this.fineness);
  }

  line(shape: Shape, paint: Paint, width = 0.8): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(pathOf(shape, false));
  }

  oval(x: number, y: number, across: number, down: number, paint: Paint, outline?: Paint, width?: number): void {
    const path = new Path2D();
    path.ellipse(x, y, across, down, 0, 0, Math.PI * 2);
    this.fill(path, paint, outline, width);
  }

  disc(x: number, y: number, radius: number, paint: Paint, outline?: Paint, width?: number): void {
    this.oval(x, y, radius, radius, paint, outline, width);
  }

  gradient(fromX: number, fromY: number, toX: number, toY: number, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(fromX, fromY, toX, toY), colours);
  }

  radial(x: number, y: number, radius: number, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), colours);
  }

  /** A soft-edged oval, for glows and shadows. */
  haze(x: number, y: number, across: number, down: number, colour: string, alpha: number): void {
    this.at({ x, y }, across, () => {
      this.context.scale(1, down / across);
      this.disc(0, 0, 1, this.radial(0, 0, 1, faded(colour, alpha), faded(colour, alpha * 0.7), faded(colour, 0)));
    });
  }

  /** Draws with the origin moved to `point` and everything `size` times as large. */
  at(point: Point, size: number, draw: () => void): void {
    this.context.save();
    this.context.translate(point.x, point.y);
    this.context.scale(size, size);
    draw();
    this.context.restore();
  }

  inside(shape: Shape, draw: () => void): void {
    this.context.save();
    this.context.clip(pathOf(shape, true));
    draw();
    this.context.restore();
  }

  /** Path data in a 512 box, centred on the point. */
  icon(data: string, x: number, y: number, size: number, paint: Paint): void {
    this.at({ x: x - size / 2, y: y - size / 2 }, size / 512, () => this.fill(data, paint));
  }

  /** Centred on `x`, standing on `y`. */
  text(words: string, x: number, y: number, font: string, paint: Paint, halo?: Paint): void {
    const { context } = this;
    context.font = font;
    context.textAlign = "center";
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = 4;
      context.strokeText(words, x, y);
    }
    context.fillStyle = paint;
    context.fillText(words, x, y);
  }
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

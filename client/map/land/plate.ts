import { type Box, cellsIn, cornersAround, grown, HEX_WIDTH } from "../geometry.ts";
import { Brush, pathThrough } from "../paint/brush.ts";
import { workerCanvas } from "../paint/canvas.ts";
import { Pigment } from "../paint/colour.ts";

/** The canvas that a chunk is baked on. Its brush works in world units. */
export class Plate {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly brush: Brush;
  /** Soft colour is worked out only once in this many world units, and stretched. */
  readonly step: number;
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly box: Box,
    readonly detail: number,
  ) {
    this.context = workerCanvas(box.width * detail, box.height * detail);
    this.context.setTransform(detail, 0, 0, detail, -box.left * detail, -box.top * detail);
    this.brush = new Brush(this.context);
    this.step = detail > 0.5 ? 2 : 4;
    // One sample more on every side, so that stretching finds the same neighbours as the next chunk does.
    this.columns = box.width / this.step + 2;
    this.rows = box.height / this.step + 2;
  }

  eachSample(visit: (x: number, y: number, sample: number) => void): void {
    const { box, step, columns, rows } = this;
    for (let row = 0; row < rows; row++) {
      const y = box.top + (row - 0.5) * step;
      for (let column = 0; column < columns; column++)
        visit(box.left + (column - 0.5) * step, y, row * columns + column);
    }
  }

  measure(field: (x: number, y: number, sample: number) => number): Float32Array {
    const values = new Float32Array(this.columns * this.rows);
    this.eachSample((x, y, sample) => {
      values[sample] = field(x, y, sample);
    });
    return values;
  }

  /** Lays on soft colour, mixed afresh for every sample. */
  wash(mix: (pigment: Pigment, x: number, y: number, sample: number) => void): void {
    const image = new ImageData(this.columns, this.rows);
    const pixels = image.data;
    const pigment = new Pigment();
    this.eachSample((x, y, sample) => {
      pigment.set(0, 0, 0, 0);
      mix(pigment, x, y, sample);
      pigment.writeTo(pixels, sample);
    });
    this.layImage(image, grown(this.box, this.step));
  }

  /** Lays on sharp lines that follow a measured field, pixel by pixel, but only where it is from `low` to `high`. */
  trace(
    field: Float32Array,
    low: number,
    high: number,
    mix: (pigment: Pigment, value: number, sample: number) => void,
  ): void {
    const { width, height } = this.context.canvas;
    const { columns } = this;
    const pixelsPerSample = this.step * this.detail;
    const image = new ImageData(width, height);
    const pixels = image.data;
    const pigment = new Pigment();
    for (let y = 0; y < height; y++) {
      const down = (y + 0.5) / pixelsPerSample + 0.5;
      const row = Math.floor(down);
      for (let x = 0; x < width; x++) {
        const across = (x + 0.5) / pixelsPerSample + 0.5;
        const column = Math.floor(across);
        const sample = row * columns + column;
        const near = field[sample] ?? 0;
        if (near < low || near > high) continue;
        pigment.set(0, 0, 0, 0);
        mix(pigment, interpolate(field, sample, columns, across - column, down - row), sample);
        pigment.writeTo(pixels, y * width + x);
      }
    }
    this.layImage(image, this.box);
  }

  ruleHexes(colour: string): void {
    const halves = cellsIn(grown(this.box, HEX_WIDTH)).map((cell) => cornersAround(cell).slice(0, 4));
    this.brush.line(pathThrough(halves, false), colour, 1);
  }

  lay(image: CanvasImageSource, { left, top, width, height }: Box = this.box): void {
    this.context.drawImage(image, left, top, width, height);
  }

  private layImage(image: ImageData, box: Box): void {
    const scratch = workerCanvas(image.width, image.height);
    scratch.putImageData(image, 0, 0);
    this.lay(scratch.canvas, box);
  }
}

/** The value part of the way from a sample to those right of and below it. */
export function interpolate(values: Float32Array, at: number, columns: number, across: number, down: number): number {
  const upper = (values[at] ?? 0) * (1 - across) + (values[at + 1] ?? 0) * across;
  const lower = (values[at + columns] ?? 0) * (1 - across) + (values[at + columns + 1] ?? 0) * across;
  return upper + (lower - upper) * down;
}

import { hash } from "../paint/chance.ts";
import { ramp, rgb } from "../paint/colour.ts";
import { CHUNK_HEIGHT, CHUNK_WIDTH, type Chunk, paintedBox, SHEET_REPEAT, sheetOf } from "./chunks.ts";
import { Plate } from "./plate.ts";

const PALE = rgb("#f2e4c0");
const STAINED = rgb("#d4b781");
const SCORCHED = rgb("#a4743a");
const CHARRED = rgb("#4e3419");
const SHADOW = rgb("#1c1408");

const SHEET_WIDTH = CHUNK_WIDTH * SHEET_REPEAT;
const SHEET_HEIGHT = CHUNK_HEIGHT * SHEET_REPEAT;

/** Blotches from -0.5 to 0.5 that repeat with the sheet, `count` of them across it. */
function blotches(x: number, y: number, count: number): number {
  const across = (x / SHEET_WIDTH + 1) * count + 0.37;
  const down = (y / SHEET_HEIGHT + 1) * count + 0.61;
  const column = Math.floor(across);
  const row = Math.floor(down);
  const left = (column % count) + count * 100;
  const right = ((column + 1) % count) + count * 100;
  const rightward = ramp(0, 1, across - column);
  const upper = hash(left, row % count) * (1 - rightward) + hash(right, row % count) * rightward;
  const lower = hash(left, (row + 1) % count) * (1 - rightward) + hash(right, (row + 1) % count) * rightward;
  return upper + (lower - upper) * ramp(0, 1, down - row) - 0.5;
}

const sheets = new Map<string, Plate>();

/** The bare parchment under a chunk. */
export function sheetUnder(chunk: Chunk, detail: number): OffscreenCanvas {
  const twin = sheetOf(chunk);
  const key = `${twin.column},${twin.row}`;
  let sheet = sheets.get(key);
  if (sheet?.detail !== detail) {
    sheet = new Plate(paintedBox(twin), detail);
    sheet.wash((pigment, x, y) => {
      const stain = blotches(x, y, 5) * 0.44 + blotches(x, y, 13) * 0.32 + blotches(x, y, 47) * 0.16;
      pigment.coat(PALE, 1);
      pigment.coat(STAINED, 0.34 + stain + (hash(x, y) - 0.5) * 0.11);
    });
    sheet.ruleHexes("#7a5a2e1c");
    sheets.set(key, sheet);
  }
  return sheet.context.canvas;
}

/** Covers what is unexplored, as if the known world had been burnt through the sheet. */
export function coverUnexplored(plate: Plate, chunk: Chunk, fog: Float32Array): void {
  if (fog.every((out) => out < -16)) return;
  const cover = new Plate(plate.box, plate.detail);
  cover.wash((pigment, _x, _y, sample) => pigment.coat(PALE, ramp(-0.8, 0.8, fog[sample] ?? 0)));
  cover.context.globalCompositeOperation = "source-in";
  cover.lay(sheetUnder(chunk, plate.detail));
  plate.lay(cover.context.canvas);
  plate.wash((pigment, _x, _y, sample) => {
    const out = fog[sample] ?? 0;
    if (out < 0) pigment.coat(SHADOW, ramp(-15, 1, out) ** 2 * 0.42);
    else pigment.coat(SCORCHED, (1 - ramp(-2, 21, out)) * 0.42 + (1 - ramp(0, 6, out)) * 0.3);
  });
  plate.trace(fog, -5, 6, (pigment, out) => {
    pigment.coat(CHARRED, ramp(-1.6, -0.7, out) * (1 - ramp(0.5, 2, out)) * 0.9);
  });
}

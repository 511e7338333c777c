import type { Box, Point } from "../geometry.ts";
import { Brush } from "../paint/brush.ts";
import { workerCanvas } from "../paint/canvas.ts";
import { Chance } from "../paint/chance.ts";
import * as landforms from "./landforms.ts";
import * as plants from "./plants.ts";
import type { Plate } from "./plate.ts";

const room = (half: number, above: number, below: number): Box => ({
  left: -half,
  top: -above,
  width: half * 2,
  height: above + below,
});

/** Each drawing, and the room it needs round its foot, in multiples of 4 so that it is whole pixels at any detail. */
const STAMPS = {
  oak: [plants.oak, room(16, 24, 8)],
  goldenOak: [plants.goldenOak, room(16, 24, 8)],
  sapling: [plants.sapling, room(12, 20, 4)],
  pine: [plants.pine, room(16, 32, 4)],
  snowyPine: [plants.snowyPine, room(12, 28, 4)],
  palm: [plants.palm, room(16, 28, 4)],
  tuft: [plants.tuft, room(4, 8, 4)],
  dryTuft: [plants.dryTuft, room(4, 8, 4)],
  flowers: [plants.flowers, room(8, 8, 8)],
  reeds: [plants.reeds, room(4, 12, 4)],
  peak: [landforms.peak, room(60, 68, 20)],
  crag: [landforms.crag, room(40, 48, 12)],
  hill: [landforms.hill, room(40, 24, 12)],
  dune: [landforms.dune, room(28, 12, 8)],
  pebbles: [landforms.pebbles, room(12, 8, 8)],
  drift: [landforms.drift, room(24, 12, 4)],
  boulder: [landforms.boulder, room(12, 8, 4)],
  wave: [landforms.wave, room(16, 8, 4)],
} as const;

export type StampId = keyof typeof STAMPS;

const VARIANTS = 14;

const cut = new Map<string, ImageBitmap>();
let cutDetail = 0;

/** Prints one of a few variants, chosen by `variety` from 0 to 1. Each is drawn once: a forest has thousands of trees. */
export function stamp(plate: Plate, id: StampId, variety: number, foot: Point): void {
  const { detail } = plate;
  if (detail !== cutDetail) {
    for (const bitmap of cut.values()) bitmap.close();
    cut.clear();
    cutDetail = detail;
  }
  const [draw, box] = STAMPS[id];
  const variant = Math.floor(variety * VARIANTS);
  let bitmap = cut.get(id + variant);
  if (!bitmap) {
    const context = workerCanvas(box.width * detail, box.height * detail);
    context.setTransform(detail, 0, 0, detail, -box.left * detail, -box.top * detail);
    draw(new Brush(context), new Chance(variant));
    bitmap = context.canvas.transferToImageBitmap();
    cut.set(id + variant, bitmap);
  }
  const onPixel = (value: number) => Math.round(value * detail) / detail;
  plate.lay(bitmap, { ...box, left: onPixel(foot.x) + box.left, top: onPixel(foot.y) + box.top });
}

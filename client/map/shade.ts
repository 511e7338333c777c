import type { Hex } from "../../shared/kernel/hex.ts";
import { exploredHexes } from "./explored.ts";
import { boxOfMap, cellsIn, centreOf, grown, HEX_WIDTH, ROW_HEIGHT } from "./geometry.ts";
import { SHADE } from "./land/palette.ts";
import { pageCanvas } from "./paint/canvas.ts";
import { rgb } from "./paint/colour.ts";
import type { MapPicture } from "./picture.ts";
import { DEPTH, type Image, type Stage } from "./stage.ts";

// Every hex's centre falls on a pixel corner, so one small blot fits them all.
const PIXELS_ACROSS = 12;
const PIXELS_DOWN = 10;
const PIXEL_WIDTH = HEX_WIDTH / PIXELS_ACROSS;
const PIXEL_HEIGHT = ROW_HEIGHT / PIXELS_DOWN;
const REACH = 10;
const SOFTNESS = 15;

/** A hex's share of each pixel round it. The shares of neighbours add up to one, so no lines show between them. */
const BLOT = (() => {
  const cells = cellsIn(grown({ left: 0, top: 0, width: 0, height: 0 }, HEX_WIDTH * 2));
  const shares: { across: number; down: number; share: number }[] = [];
  for (let down = -REACH; down < REACH; down++) {
    for (let across = -REACH; across < REACH; across++) {
      const pull = (x: number, y: number) =>
        Math.exp(
          -(((across + 0.5) * PIXEL_WIDTH - x) ** 2 + ((down + 0.5) * PIXEL_HEIGHT - y) ** 2) / (2 * SOFTNESS ** 2),
        );
      const share = Math.round((255 * pull(0, 0)) / cells.reduce((sum, { x, y }) => sum + pull(x, y), 0));
      if (share > 0) shares.push({ across, down, share });
    }
  }
  return shares;
})();

/** Dims what is out of sight with one small stretched picture, so that a change of sight bakes nothing. */
export class ShadeLayer {
  private sheet: { context: CanvasRenderingContext2D; pixels: ImageData; cover: Int16Array; image: Image } | null =
    null;
  private dimmed = new Set<Hex>();

  constructor(private readonly stage: Stage) {}

  show(picture: MapPicture): void {
    const map = boxOfMap(picture.terrain);
    const { context, pixels, cover, image } = this.sheetOfSize(
      Math.round(map.width / PIXEL_WIDTH) + REACH * 2,
      Math.round(map.height / PIXEL_HEIGHT) + REACH * 2,
    );
    const dimmed = new Set(exploredHexes(picture.terrain));
    for (const hex of picture.inSight) dimmed.delete(hex);
    const darkened = [...dimmed].filter((hex) => !this.dimmed.has(hex));
    const lightened = [...this.dimmed].filter((hex) => !dimmed.has(hex));
    this.dimmed = dimmed;
    image.setVisible(dimmed.size > 0);
    if (darkened.length + lightened.length === 0) return;

    const { data, width } = pixels;
    const blot = (hex: Hex, sign: number) => {
      const { x, y } = centreOf(hex);
      const middle = (Math.round(y / PIXEL_HEIGHT) + REACH) * width + Math.round(x / PIXEL_WIDTH) + REACH;
      for (const { across, down, share } of BLOT) {
        const pixel = middle + down * width + across;
        const level = (cover[pixel] ?? 0) + share * sign;
        cover[pixel] = level;
        data[pixel * 4 + 3] = level * SHADE.alpha;
      }
    };
    for (const hex of darkened) blot(hex, 1);
    for (const hex of lightened) blot(hex, -1);
    context.putImageData(pixels, 0, 0);
    image.texture.source[0]?.update();
  }

  private sheetOfSize(width: number, height: number) {
    if (this.sheet?.pixels.width === width && this.sheet.pixels.height === height) return this.sheet;
    if (this.sheet) {
      this.stage.removeTexture(this.sheet.image.texture);
      this.sheet.image.destroy();
    }
    const context = pageCanvas(width, height);
    const pixels = new ImageData(width, height);
    const clear = new Uint32Array(Uint8Array.of(...rgb(SHADE.colour), 0).buffer)[0] ?? 0;
    new Uint32Array(pixels.data.buffer).fill(clear);
    const image = this.stage
      .addImage(this.stage.addTexture(context.canvas), DEPTH.shade)
      .setPosition(-REACH * PIXEL_WIDTH, -REACH * PIXEL_HEIGHT)
      .setScale(PIXEL_WIDTH, PIXEL_HEIGHT);
    this.dimmed = new Set();
    this.sheet = { context, pixels, cover: new Int16Array(width * height), image };
    return this.sheet;
  }
}

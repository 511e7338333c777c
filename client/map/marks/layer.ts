import type { Hex } from "../../../shared/kernel/hex.ts";
import { type Box, between, clamp, contains, gap, grown, HEX_WIDTH, type Point } from "../geometry.ts";
import { Brush } from "../paint/brush.ts";
import { pageCanvas } from "../paint/canvas.ts";
import type { Image, Stage, Texture } from "../stage.ts";
import type { Look, Mark } from "./mark.ts";

const WALK_MS_PER_HEX = 260;
const LONGEST_WALK_MS = 900;
const HOP_HEIGHT = 5;
/** No mark reaches further than this from its place. */
const LARGEST_REACH = 240;

interface Placed {
  mark: Mark;
  at: Point;
  image: Image | null;
  walk: { from: Point; start: number; duration: number } | null;
}

const legibleSize = (zoom: number): number => clamp(0.9 / zoom, 1, 1.5);

/** Keeps the stage's images in step with a list of marks. Only those in view are painted. */
export class MarkLayer {
  private placed = new Map<string, Placed>();
  private readonly textures = new Map<string, { texture: Texture; resolution: number }>();
  private hasStrays = false;

  constructor(private readonly stage: Stage) {}

  show(marks: readonly Mark[], animated: boolean): void {
    const before = this.placed;
    this.placed = new Map();
    for (const mark of marks) {
      if (this.placed.has(mark.id)) continue;
      const placed = before.get(mark.id) ?? { mark, at: mark.at, image: null, walk: null };
      before.delete(mark.id);
      if (!animated || !mark.walks) placed.walk = null;
      else if (gap(placed.mark.at, mark.at) > 0) {
        const duration = clamp(
          (gap(placed.at, mark.at) / HEX_WIDTH) * WALK_MS_PER_HEX,
          WALK_MS_PER_HEX,
          LONGEST_WALK_MS,
        );
        placed.walk = { from: placed.at, start: performance.now(), duration };
      }
      placed.mark = mark;
      this.placed.set(mark.id, placed);
    }
    for (const { image } of before.values()) image?.destroy();
    this.hasStrays = true;
  }

  /** Marks are painted for `restingZoom`, and only stretched while the zoom is changing. Says whether any is walking. */
  update(view: Box, zoom: number, restingZoom: number, now: number): boolean {
    const region = grown(view, LARGEST_REACH);
    const pixels = zoom * this.stage.pixelRatio;
    let isWalking = false;
    for (const placed of this.placed.values()) {
      const { look, depth, alpha = 1 } = placed.mark;
      advance(placed, now);
      isWalking ||= placed.walk !== null;
      if (!contains(region, placed.at)) {
        placed.image?.destroy();
        placed.image = null;
        continue;
      }
      const sizeAt = (level: number) => (look.legible ? legibleSize(level) : 1);
      const resolution = restingZoom * sizeAt(restingZoom) * this.stage.pixelRatio;
      const texture = this.textureOf(look, resolution);
      placed.image ??= this.stage.addImage(texture, depth);
      const { image, at } = placed;
      if (image.texture !== texture) image.setTexture(texture.key);
      if (image.depth !== depth) image.setDepth(depth);
      const size = sizeAt(zoom);
      const onPixel = (value: number) => Math.round(value * pixels) / pixels;
      image
        .setPosition(onPixel(at.x + look.box.left * size), onPixel(at.y + look.box.top * size))
        .setScale(size / resolution)
        .setAlpha(alpha);
    }
    if (this.hasStrays) this.dropUnusedTextures();
    return isWalking;
  }

  /** The hex meant by the last-listed mark under a world point. */
  targetAt(point: Point, zoom: number): Hex | undefined {
    const size = legibleSize(zoom);
    const isUnder = ({ mark: { target }, at }: Placed) =>
      target !== undefined && contains(target.box, { x: (point.x - at.x) / size, y: (point.y - at.y) / size });
    return [...this.placed.values()].findLast(isUnder)?.mark.target?.hex;
  }

  private textureOf(look: Look, resolution: number): Texture {
    const known = this.textures.get(look.key);
    if (known?.resolution === resolution) return known.texture;
    if (known) this.stage.removeTexture(known.texture);
    const { left, top, width, height } = look.box;
    const context = pageCanvas(width * resolution, height * resolution);
    context.setTransform(resolution, 0, 0, resolution, -left * resolution, -top * resolution);
    look.paint(new Brush(context));
    const texture = this.stage.addTexture(context.canvas);
    this.textures.set(look.key, { texture, resolution });
    return texture;
  }

  private dropUnusedTextures(): void {
    const used = new Set([...this.placed.values()].map(({ mark }) => mark.look.key));
    for (const [key, { texture }] of this.textures) {
      if (used.has(key)) continue;
      this.stage.removeTexture(texture);
      this.textures.delete(key);
    }
    this.hasStrays = false;
  }
}

function advance(placed: Placed, now: number): void {
  const { walk, mark } = placed;
  const share = walk ? Math.max(0, now - walk.start) / walk.duration : 1;
  if (!walk || share >= 1) {
    placed.at = mark.at;
    placed.walk = null;
    return;
  }
  const hops = Math.round(gap(walk.from, mark.at) / (HEX_WIDTH / 2));
  placed.at = between(walk.from, mark.at, (1 - Math.cos(share * Math.PI)) / 2);
  placed.at.y -= Math.abs(Math.sin(share * Math.min(hops, 6) * Math.PI)) * HOP_HEIGHT;
}

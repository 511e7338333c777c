import type { Hex } from "../../../shared/kernel/hex.ts";
import { type Box, clamp, contains, gap, grown, type Point } from "../geometry.ts";
import type { Image, Stage } from "../stage.ts";
import type { Mark } from "./mark.ts";
import { LookTextures } from "./textures.ts";
import { Walk } from "./walks.ts";

/** No mark reaches further than this from its place. */
const LARGEST_REACH = 240;

interface Placed {
  mark: Mark;
  at: Point;
  image: Image | null;
  walk: Walk | null;
}

const legibleSize = (zoom: number): number => clamp(0.9 / zoom, 1, 1.5);

/** Keeps the stage's images in step with a list of marks. Only those in view are painted. */
export class MarkLayer {
  private placed = new Map<string, Placed>();
  private readonly textures: LookTextures;
  private hasStrays = false;

  constructor(private readonly stage: Stage) {
    this.textures = new LookTextures(stage);
  }

  show(marks: readonly Mark[], animated: boolean): void {
    const before = this.placed;
    this.placed = new Map();
    for (const mark of marks) {
      if (this.placed.has(mark.id)) continue;
      const placed = before.get(mark.id) ?? { mark, at: mark.at, image: null, walk: null };
      before.delete(mark.id);
      if (!animated || !mark.via) placed.walk = null;
      else if (gap(placed.mark.at, mark.at) > 0) {
        placed.walk = new Walk([placed.at, ...mark.via, mark.at], performance.now());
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
      const texture = this.textures.of(look, resolution);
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

  private dropUnusedTextures(): void {
    this.textures.keepOnly(new Set([...this.placed.values()].map(({ mark }) => mark.look.key)));
    this.hasStrays = false;
  }
}

function advance(placed: Placed, now: number): void {
  if (placed.walk && now >= placed.walk.end) placed.walk = null;
  placed.at = placed.walk?.placeAt(placed.walk.covered(now)) ?? placed.mark.at;
}

import { type Box, gap, grown, middleOf, type Point } from "../geometry.ts";
import { pageCanvas } from "../paint/canvas.ts";
import type { MapPicture } from "../picture.ts";
import { DEPTH, type Image, type Stage, type Texture } from "../stage.ts";
import {
  type BakeOrder,
  type Chunk,
  chunkAt,
  chunksIn,
  paintedBox,
  type Scenery,
  sceneryOf,
  sheetOf,
} from "./chunks.ts";

/** Chunks out of view are let go, oldest first, once all of them together pass this. */
const PIXEL_BUDGET = 14_000_000;
/** How far past the screen to bake once the screen is done, so that a pan finds land ready. */
const LOOKAHEAD = 220;
/** Two, so that the worker has the next order while the last result is on its way back. */
const ORDERS_AT_ONCE = 2;

interface Baked {
  texture: Texture;
  signature: string;
  detail: number;
  pixels: number;
  lastWanted: number;
}

interface Job {
  key: string;
  signature: string;
  order: BakeOrder;
}

const keyOf = ({ column, row }: Chunk): string => `${column},${row}`;
const sheetKeyOf = (chunk: Chunk): string => `sheet ${keyOf(sheetOf(chunk))}`;

/** The painted land: has a worker bake the chunks in view, and shows parchment wherever there is none. */
export class LandLayer {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly baked = new Map<string, Baked>();
  private readonly sceneries = new Map<string, { scenery: Scenery | null; signature: string }>();
  private readonly ordered: Job[] = [];
  private readonly images: Image[] = [];
  private readonly spent: Texture[] = [];
  private waiting: Job[] = [];
  private picture: MapPicture | null = null;
  private updates = 0;

  constructor(
    private readonly stage: Stage,
    onBaked: () => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<ImageBitmap>) => {
      this.receive(data);
      this.sendOrders();
      onBaked();
    };
  }

  show(picture: MapPicture): void {
    this.picture = picture;
    this.sceneries.clear();
  }

  /** Says whether all that is in view is up to date. */
  update(view: Box, detail: number): boolean {
    this.updates++;
    const middle = middleOf(view);
    const away = (chunk: Chunk) => gap(middleOf(paintedBox(chunk)), middle);
    const nearestFirst = (box: Box) => chunksIn(box).sort((a, b) => away(a) - away(b));
    const visible = nearestFirst(view);
    const due = visible.flatMap((chunk) => this.jobFor(chunk, detail) ?? []);
    const isDone = due.length === 0;
    this.waiting = isDone ? nearestFirst(grown(view, LOOKAHEAD)).flatMap((c) => this.jobFor(c, detail) ?? []) : due;
    this.sendOrders();
    this.lay(visible);
    this.evict();
    return isDone && this.picture !== null;
  }

  isPaintedAt(point: Point): boolean {
    return this.baked.has(keyOf(chunkAt(point)));
  }

  destroy(): void {
    this.worker.terminate();
  }

  private sceneryAt(chunk: Chunk) {
    let known = this.sceneries.get(keyOf(chunk));
    if (!known) {
      const scenery = this.picture && sceneryOf(this.picture, chunk);
      known = { scenery, signature: JSON.stringify(scenery) };
      this.sceneries.set(keyOf(chunk), known);
    }
    return known;
  }

  private jobFor(chunk: Chunk, detail: number): Job | null {
    const { scenery, signature } = this.sceneryAt(chunk);
    const key = scenery ? keyOf(chunk) : sheetKeyOf(chunk);
    const baked = this.baked.get(key);
    if (baked) baked.lastWanted = this.updates;
    // Shrunk by more than half, a picture starts to shimmer.
    if (baked?.signature === signature && baked.detail >= detail && baked.detail <= detail * 1.5) return null;
    return { key, signature, order: { chunk, detail, scenery } };
  }

  private sendOrders(): void {
    while (this.ordered.length < ORDERS_AT_ONCE) {
      const job = this.waiting.shift();
      if (!job) return;
      if (this.ordered.some(({ key }) => key === job.key)) continue;
      this.waiting = this.waiting.filter(({ key }) => key !== job.key);
      this.ordered.push(job);
      this.worker.postMessage(job.order);
    }
  }

  private receive(bitmap: ImageBitmap): void {
    const job = this.ordered.shift();
    if (!job) return;
    // WebGL would show a bitmap upside down, as it cannot flip one on upload.
    const copy = pageCanvas(bitmap.width, bitmap.height);
    copy.drawImage(bitmap, 0, 0);
    const old = this.baked.get(job.key);
    if (old) this.spent.push(old.texture);
    this.baked.set(job.key, {
      texture: this.stage.addTexture(copy.canvas),
      signature: job.signature,
      detail: job.order.detail,
      pixels: bitmap.width * bitmap.height,
      lastWanted: this.updates,
    });
    this.waiting = this.waiting.filter(({ key }) => key !== job.key);
    bitmap.close();
  }

  private lay(chunks: readonly Chunk[]): void {
    let used = 0;
    // A fixed order, so that the overlaps do not flicker as the camera moves.
    for (const chunk of chunks.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
      const land = this.sceneryAt(chunk).scenery ? this.baked.get(keyOf(chunk)) : undefined;
      const baked = land ?? this.baked.get(sheetKeyOf(chunk));
      if (!baked) continue;
      baked.lastWanted = this.updates;
      const image = this.images[used] ?? this.stage.addImage(baked.texture, DEPTH.land);
      this.images[used++] = image;
      if (image.texture !== baked.texture) image.setTexture(baked.texture.key);
      const { left, top } = paintedBox(chunk);
      image.setPosition(left, top).setScale(1 / baked.detail);
    }
    for (const image of this.images.splice(used)) image.destroy();
  }

  private evict(): void {
    for (const texture of this.spent.splice(0)) this.stage.removeTexture(texture);
    let pixels = 0;
    for (const baked of this.baked.values()) pixels += baked.pixels;
    if (pixels <= PIXEL_BUDGET) return;
    for (const [key, baked] of [...this.baked].sort(([, a], [, b]) => a.lastWanted - b.lastWanted)) {
      if (pixels <= PIXEL_BUDGET || baked.lastWanted === this.updates) return;
      pixels -= baked.pixels;
      this.baked.delete(key);
      this.stage.removeTexture(baked.texture);
    }
  }
}

import { Brush } from "../paint/brush.ts";
import { pageCanvas } from "../paint/canvas.ts";
import type { Stage, Texture } from "../stage.ts";
import type { Look } from "./mark.ts";

/** Paints each look once, and again only when it is wanted at another resolution. */
export class LookTextures {
  private readonly painted = new Map<string, { texture: Texture; resolution: number }>();

  constructor(private readonly stage: Stage) {}

  of(look: Look, resolution: number): Texture {
    const known = this.painted.get(look.key);
    if (known?.resolution === resolution) return known.texture;
    if (known) this.stage.removeTexture(known.texture);
    const { left, top, width, height } = look.box;
    const context = pageCanvas(width * resolution, height * resolution);
    context.setTransform(resolution, 0, 0, resolution, -left * resolution, -top * resolution);
    look.paint(new Brush(context));
    const texture = this.stage.addTexture(context.canvas);
    this.painted.set(look.key, { texture, resolution });
    return texture;
  }

  keepOnly(keys: ReadonlySet<string>): void {
    for (const [key, { texture }] of this.painted) {
      if (keys.has(key)) continue;
      this.stage.removeTexture(texture);
      this.painted.delete(key);
    }
  }
}

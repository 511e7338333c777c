import { createNoise2D } from "simplex-noise";
import type { Easel } from "../conflict/scenery/easel.ts";
import { Brush } from "../map/paint/brush.ts";
import { pageCanvas } from "../map/paint/canvas.ts";
import { Chance } from "../map/paint/chance.ts";
import { faded, ramp } from "../map/paint/colour.ts";
import { paintLand, paintSky, paintSun, paletteFor } from "./backdrop.ts";
import type { Occasion } from "./occasion.ts";
import { paintCrowd, paintFireworks, paintPetals } from "./revels.ts";
import { paintSkyline } from "./skyline.ts";

export const PAGEANT_SECONDS = 7;

/** The origin is the foot of the tallest building. */
const TOP = -350;
const BOTTOM = 110;

/** Paints all that stands still, and gives a function that paints the whole picture at any moment. */
export function stagePageant(context: CanvasRenderingContext2D, occasion: Occasion): (seconds: number) => void {
  const { width, height } = context.canvas;
  const scale = height / (BOTTOM - TOP);
  const right = width / 2 / scale;
  const palette = paletteFor(occasion);

  function easelOn(surface: CanvasRenderingContext2D): Easel {
    const chance = new Chance(occasion.age + 5);
    surface.setTransform(scale, 0, 0, scale, width / 2, -TOP * scale);
    const noise = createNoise2D(() => chance.next());
    return { brush: new Brush(surface), chance, noise, palette, left: -right, right, top: TOP, bottom: BOTTOM };
  }

  function flat(paint: (easel: Easel, occasion: Occasion) => void): () => void {
    const surface = pageCanvas(width, height);
    paint(easelOn(surface), occasion);
    return () => context.drawImage(surface.canvas, -right, TOP, right * 2, BOTTOM - TOP);
  }

  const easel = easelOn(context);
  const [showSky, showLand] = [flat(paintSky), flat(paintLand)];
  return (seconds) => {
    showSky();
    paintSun(easel, occasion, seconds);
    if (occasion.kind === "victory") paintFireworks(easel, occasion, seconds);
    showLand();
    paintSkyline(easel, occasion, seconds);
    paintCrowd(easel, occasion, seconds);
    if (occasion.kind !== "dusk") paintPetals(easel, occasion, seconds);
    const dawn = ramp(0, 2, seconds);
    context.fillStyle = faded("#101440", occasion.kind === "dusk" ? dawn * 0.25 : (1 - dawn) * 0.5);
    context.fillRect(-right, TOP, right * 2, BOTTOM - TOP);
  };
}

import { createNoise2D } from "simplex-noise";
import type { TerrainId } from "../../../shared/content/terrains.ts";
import { Brush } from "../../map/paint/brush.ts";
import { Chance } from "../../map/paint/chance.ts";
import { arena } from "./arena.ts";
import type { Easel } from "./easel.ts";
import { LANDSCAPES } from "./landscapes.ts";
import { atmosphere } from "./light.ts";
import { darkened, PALETTES } from "./palettes.ts";
import { centrepiece, type Place } from "./places.ts";
import { sky } from "./sky.ts";

export interface Setting {
  terrain: TerrainId;
  place: Place;
  seed: number;
}

/** The least of the scene that is ever shown: all of the centrepiece, and its sky. */
const LEAST = { width: 760, height: 900 };

/** `foot` is how far down the canvas the centrepiece stands, from 0 to 1. */
export function paintScenery(context: CanvasRenderingContext2D, { terrain, place, seed }: Setting, foot: number): void {
  const { width, height } = context.canvas;
  const scale = Math.min(width / LEAST.width, height / LEAST.height);
  const chance = new Chance(seed);
  const easel: Easel = {
    brush: new Brush(context),
    chance,
    noise: createNoise2D(() => chance.next()),
    palette: place === "villain" ? darkened(PALETTES[terrain]) : PALETTES[terrain],
    left: -width / 2 / scale,
    right: width / 2 / scale,
    top: (-height * foot) / scale,
    bottom: (height * (1 - foot)) / scale,
  };
  const landscape = LANDSCAPES[terrain];
  easel.brush.at({ x: width / 2, y: height * foot }, scale, () => {
    sky(easel);
    if (place === "arena") arena(easel);
    else {
      landscape.behind(easel);
      centrepiece(easel, place, landscape.isGrassy);
      landscape.before(easel);
    }
    atmosphere(easel, landscape.beams);
  });
}

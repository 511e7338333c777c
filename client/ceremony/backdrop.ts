import { BRONZE_AGE } from "../../shared/content/ages.ts";
import { hazed, peaks, ridge } from "../conflict/scenery/distance.ts";
import { across, type Easel, HORIZON, softly, times, wash } from "../conflict/scenery/easel.ts";
import { tuft } from "../conflict/scenery/ground.ts";
import { PALETTES, type Palette, toneAt } from "../conflict/scenery/palettes.ts";
import { clouds, stars } from "../conflict/scenery/sky.ts";
import { blend, faded, ramp } from "../map/paint/colour.ts";
import type { Occasion } from "./occasion.ts";

const RAYS = 14;
const RAY_LENGTH = 1100;

const DAY = PALETTES.plains;
const AMBER: Palette = { ...DAY, sky: ["#5a4c94", "#e8987c", "#ffdc98"], sun: "#ffe6a8", distance: "#8a6c8c" };
const NIGHT: Palette = {
  ...DAY,
  sky: ["#0e1648", "#4a3c84", "#f0a070"],
  sun: "#ffd890",
  distance: "#3c3c74",
  ground: ["#b0a860", "#5c7c44", "#1c3830"],
};

const isEnding = ({ kind }: Occasion): boolean => kind === "victory" || kind === "dusk";

export const paletteFor = (occasion: Occasion): Palette =>
  isEnding(occasion) ? NIGHT : occasion.age === BRONZE_AGE ? AMBER : DAY;

export function paintSky(easel: Easel, occasion: Occasion): void {
  wash(easel, easel.top, HORIZON + 30, ...easel.palette.sky);
  if (isEnding(occasion)) stars(easel);
  else softly(easel, 2.5, (soft) => clouds(soft, 420));
}

/** It rises behind the town, and bears the god's emblem unless a wonder stands before it. */
export function paintSun(
  { brush, palette: { sun } }: Easel,
  { kind, emblem, shades }: Occasion,
  seconds: number,
): void {
  const risen = ramp(0, 2.4, seconds);
  const y = -70 - risen * (kind === "wonder" ? 100 : 185);
  const beam = brush.radial(0, y, RAY_LENGTH * 0.7, faded(sun, risen * 0.42), faded(sun, 0));
  const tip = (angle: number) => ({ x: Math.cos(angle) * RAY_LENGTH, y: y + Math.sin(angle) * RAY_LENGTH });
  times(kind === "dusk" ? 0 : RAYS, (ray) => {
    const angle = (ray / RAYS) * Math.PI * 2 + (1 - Math.exp(-seconds / 2)) * 0.6;
    brush.fill([{ x: 0, y }, tip(angle), tip(angle + 0.2)], beam);
  });
  brush.haze(0, y, 230, 200, sun, 0.7);
  if (kind === "wonder") return;
  brush.disc(0, y, 68, brush.radial(0, y, 68, "#ffffff", "#fff6d0", "#ffd878"));
  brush.icon(emblem, 0, y, 100, blend(...shades, 0.3));
}

export function paintLand(easel: Easel): void {
  const { brush, chance, palette, bottom } = easel;
  peaks(easel, 135, 0.3, 0.3);
  ridge(easel, 34, 320, hazed(easel, blend(palette.distance, palette.ground[1], 0.6), 0.15));
  wash(easel, HORIZON + 10, bottom, ...palette.ground);
  brush.haze(0, 5, 520, 52, "#ecd8a0", 0.75);
  across(easel, 7, (x) => {
    const depth = chance.next();
    tuft(easel, { x, y: 35 + depth * 80 }, 7 + depth * 12, toneAt(palette.ground, 0.2 + depth * 0.7));
  });
}

import wave from "game-icon:big-wave";
import sun from "game-icon:heraldic-sun";
import thunder from "game-icon:lightning-trio";
import moon from "game-icon:moon";
import raven from "game-icon:raven";
import rose from "game-icon:rose";
import frost from "game-icon:snowflake-2";
import stag from "game-icon:stag-head";
import type { Shades } from "../map/picture.ts";

/** A god is known by emblem as well as by colour. */
export interface Heraldry {
  emblem: string;
  shades: Shades;
}

const EMBER: Heraldry = { emblem: sun, shades: ["#ea6a40", "#96231a"] };

const BY_SEAT: Heraldry[] = [
  EMBER,
  { emblem: raven, shades: ["#9a6ee0", "#432280"] },
  { emblem: wave, shades: ["#36b8b0", "#0f5560"] },
  { emblem: stag, shades: ["#8cb444", "#35591c"] },
  { emblem: thunder, shades: ["#e8b62e", "#7d5408"] },
  { emblem: rose, shades: ["#ee7fb0", "#8c2456"] },
  { emblem: frost, shades: ["#6aa8f0", "#1d4690"] },
  { emblem: moon, shades: ["#9aa0b4", "#30344a"] },
];

export const heraldryOf = (seat: number): Heraldry => BY_SEAT[seat] ?? EMBER;

export const SHADES = {
  lapis: ["#2f4e9c", "#101d48"],
  beast: ["#96704a", "#3e2814"],
  find: ["#2a8f92", "#0d2f48"],
  lair: ["#b0483c", "#3c1016"],
  peril: ["#4f7fd0", "#16265c"],
  villain: ["#8a54d8", "#2b1250"],
  gold: ["#d9a93e", "#6d4610"],
} as const satisfies Record<string, Shades>;

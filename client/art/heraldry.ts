import wave from "game-icon:big-wave";
import sun from "game-icon:heraldic-sun";
import thunder from "game-icon:lightning-trio";
import moon from "game-icon:moon";
import raven from "game-icon:raven";
import rose from "game-icon:rose";
import frost from "game-icon:snowflake-2";
import stag from "game-icon:stag-head";
import wizard from "game-icon:wizard-face";
import type { PublicView, Standing } from "../../shared/model/game.ts";
import type { Role } from "../../shared/model/hall.ts";
import type { Shades } from "../map/picture.ts";

type Arms = Pick<Standing, "banner" | "colour">;

/** A god is known by emblem as well as by colour. */
export interface Heraldry {
  emblem: string;
  shades: Shades;
}

/** In the order of the banners. */
const EMBLEMS = [sun, raven, wave, stag, thunder, rose, frost, moon];

const EMBER: Shades = ["#d24a2c", "#7c1812"];

/** They differ in lightness too, so that no two look alike to a colour-blind eye. */
const COLOURS: Shades[] = [
  EMBER,
  ["#9262d8", "#3c1c7c"],
  ["#229686", "#08464a"],
  ["#92b050", "#456a22"],
  ["#fbcb2c", "#a06e0a"],
  ["#f47ca7", "#a43468"],
  ["#7ab0ff", "#2c5cb0"],
  ["#c1cce3", "#666e8c"],
];

export const heraldryOf = ({ banner, colour }: Arms = { banner: 0, colour: 0 }): Heraldry => ({
  emblem: EMBLEMS[banner] ?? sun,
  shades: COLOURS[colour] ?? EMBER,
});

export const heraldryAt = ({ board }: Pick<PublicView, "board">, seat: number): Heraldry =>
  heraldryOf(board.standings[seat]);

export const SHADES = {
  lapis: ["#2f4e9c", "#101d48"],
  beast: ["#96704a", "#3e2814"],
  find: ["#2a8f92", "#0d2f48"],
  lair: ["#b0483c", "#3c1016"],
  peril: ["#4f7fd0", "#16265c"],
  villain: ["#8a54d8", "#2b1250"],
  gold: ["#d9a93e", "#6d4610"],
} as const satisfies Record<string, Shades>;

/** A member's. The GM plays no god, and so bears no god's arms. */
export const armsOf = ({ role, choices }: { role: Role; choices: Arms }): Heraldry =>
  role === "gm" ? { emblem: wizard, shades: SHADES.gold } : heraldryOf(choices);

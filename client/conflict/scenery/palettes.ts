import type { TerrainId } from "../../../shared/content/terrains.ts";
import { blend } from "../../map/paint/colour.ts";

/** Lit, plain and shaded. */
export type Tones = readonly [light: string, middle: string, dark: string];

export interface Palette {
  /** From the zenith to the horizon. */
  sky: Tones;
  sun: string;
  /** The colour of whatever is far away. */
  distance: string;
  ground: Tones;
  leaf: Tones;
  stone: Tones;
  /** What settles on stones: moss, sand or snow. */
  crust: string;
  shadow: string;
}

const SHORE: Palette = {
  sky: ["#35659c", "#8fb8c8", "#ffe2b0"],
  sun: "#fff0c8",
  distance: "#54809a",
  ground: ["#ecd8a4", "#b5a070", "#4a5648"],
  leaf: ["#b4c468", "#4f8450", "#173c38"],
  stone: ["#d4d0b8", "#939c98", "#4c6070"],
  crust: "#6f9a58",
  shadow: "#10283a",
};

export const PALETTES: Record<TerrainId, Palette> = {
  forest: {
    sky: ["#2f6660", "#72a884", "#c4d69a"],
    sun: "#fff2b8",
    distance: "#4f8c78",
    ground: ["#9cb864", "#4f803e", "#16382a"],
    leaf: ["#8ab456", "#34703f", "#10302a"],
    stone: ["#c8c8a6", "#8b9684", "#4e6466"],
    crust: "#6f9c42",
    shadow: "#0a2022",
  },
  plains: {
    sky: ["#3a72b0", "#93c2d4", "#fdeab4"],
    sun: "#fff4c8",
    distance: "#6c9c98",
    ground: ["#dcd274", "#8aa444", "#2c5230"],
    leaf: ["#bccc5c", "#58903e", "#1c4430"],
    stone: ["#e0d8b8", "#a2a28e", "#5c6a72"],
    crust: "#8cac48",
    shadow: "#16302c",
  },
  hills: {
    sky: ["#4a5c9c", "#c49cb0", "#ffdca0"],
    sun: "#ffe8b0",
    distance: "#6a789c",
    ground: ["#c0c468", "#62904a", "#1e4034"],
    leaf: ["#e8b850", "#a8682c", "#3c3024"],
    stone: ["#dcccb0", "#9a948c", "#545a70"],
    crust: "#84a048",
    shadow: "#1a2234",
  },
  mountains: {
    sky: ["#26467e", "#7ca2c8", "#f0e2cc"],
    sun: "#fff4dc",
    distance: "#56709c",
    ground: ["#b0b68c", "#687c64", "#243838"],
    leaf: ["#7ca468", "#2c6050", "#0e2a30"],
    stone: ["#d0d0c8", "#8e96a0", "#4a5670"],
    crust: "#7c9858",
    shadow: "#101c30",
  },
  desert: {
    sky: ["#3c6c9c", "#e0b494", "#ffe0a0"],
    sun: "#fff4d0",
    distance: "#b8705c",
    ground: ["#f8d890", "#d89c58", "#70402c"],
    leaf: ["#b0b858", "#587c3c", "#24382c"],
    stone: ["#f4d8a4", "#c8945c", "#80503c"],
    crust: "#f4d490",
    shadow: "#3a1c20",
  },
  tundra: {
    sky: ["#101c48", "#2c5c88", "#a8d0d8"],
    sun: "#dcf4ff",
    distance: "#4c74a0",
    ground: ["#f0f8fc", "#a8c4dc", "#3c5880"],
    leaf: ["#e4f2f8", "#2c5860", "#0e2434"],
    stone: ["#b8c8d8", "#74869e", "#3c4868"],
    crust: "#f4faff",
    shadow: "#101c3c",
  },
  river: { ...SHORE, ground: ["#b8c874", "#62924c", "#1c4034"], distance: "#548c8c" },
  ocean: SHORE,
};

const NIGHT = "#221240";

/** The same land under a Villain's storm. */
export function darkened(palette: Palette): Palette {
  const dim = ([light, middle, dark]: Tones): Tones => [
    blend(light, "#6a4888", 0.42),
    blend(middle, NIGHT, 0.45),
    blend(dark, NIGHT, 0.5),
  ];
  return {
    sky: ["#160e34", "#5c2c68", "#e88868"],
    sun: "#ffc0a0",
    distance: blend(palette.distance, "#44245c", 0.75),
    ground: dim(palette.ground),
    leaf: dim(palette.leaf),
    stone: dim(palette.stone),
    crust: blend(palette.crust, NIGHT, 0.35),
    shadow: "#0e0820",
  };
}

/** The colour at `share` of the way from the light tone to the dark. */
export function toneAt([light, middle, dark]: Tones, share: number): string {
  const along = Math.max(0, Math.min(1, share)) * 2;
  return along < 1 ? blend(light, middle, along) : blend(middle, dark, along - 1);
}

export const veiled = ([light, middle, dark]: Tones, mist: string, share: number): Tones => [
  blend(light, mist, share),
  blend(middle, mist, share),
  blend(dark, mist, share),
];

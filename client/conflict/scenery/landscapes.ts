import type { TerrainId } from "../../../shared/content/terrains.ts";
import { blend, faded } from "../../map/paint/colour.ts";
import { hazed, mesas, peaks, ridge, water } from "./distance.ts";
import { across, type Easel, HORIZON, softly, times, wash } from "./easel.ts";
import { grass, ground, ripples, tuft } from "./ground.ts";
import { motes } from "./light.ts";
import { toneAt, veiled } from "./palettes.ts";
import { broadleaf, fern, foliage, palm, pine, reeds, trunk } from "./plants.ts";
import { aurora, birds, clouds, stars, sunDisc } from "./sky.ts";
import { boulder } from "./stones.ts";

/** What is painted behind the centrepiece, and what frames it in front. */
interface Landscape {
  isGrassy: boolean;
  /** How strongly the sunbeams show. */
  beams: number;
  behind(easel: Easel): void;
  before(easel: Easel): void;
}

const SIDES = [-1, 1] as const;

function fairSky(easel: Easel, cloudGap: number): void {
  sunDisc(easel, 30);
  softly(easel, 2.5, (soft) => clouds(soft, cloudGap));
  birds(easel);
}

function farmland(easel: Easel, heights: readonly number[]): void {
  const { chance, palette } = easel;
  const copse = foliage(
    easel,
    veiled([palette.ground[1], palette.ground[2], palette.ground[2]], palette.distance, 0.55),
  );
  for (const [index, height] of heights.entries()) {
    const near = index / (heights.length - 1);
    const crestAt = ridge(
      easel,
      height,
      300 + height,
      hazed(easel, blend(palette.distance, palette.ground[1], near * 0.8), 0.4 - near * 0.35),
    );
    if (index > 0)
      across(easel, 120, (x) =>
        times(3, (tree) => copse(x + tree * 13, crestAt(x + tree * 13), chance.range(7, 12) + near * 7)),
      );
  }
}

function groves(easel: Easel): void {
  const leaves = foliage(easel, easel.palette.leaf);
  for (const side of SIDES) {
    broadleaf(easel, { x: side * easel.chance.range(340, 400), y: -24 }, 150, leaves);
    broadleaf(easel, { x: side * Math.max(430, easel.right - 60), y: 70 }, 470, leaves);
  }
}

function meadow(easel: Easel, flowers: readonly string[]): void {
  grass(easel, 1, easel.palette.ground, flowers);
  groves(easel);
  across(
    easel,
    46,
    (x) => Math.abs(x) > 220 && tuft(easel, { x, y: 215 }, easel.chance.range(40, 75), easel.palette.ground[2]),
  );
  motes(easel, easel.palette.sun);
}

function pinewood(easel: Easel): void {
  const { chance, palette } = easel;
  const far = veiled(palette.leaf, palette.distance, 0.65);
  across(easel, 17, (x) =>
    pine(easel, { x, y: HORIZON + chance.range(4, 14) }, chance.range(26, 44) + Math.abs(x) / 14, far),
  );
}

function tallPines(easel: Easel): void {
  const { chance, palette, right } = easel;
  for (const side of SIDES) {
    pine(easel, { x: side * chance.range(340, 400), y: -6 }, 190, veiled(palette.leaf, palette.distance, 0.25));
    pine(easel, { x: side * Math.max(420, right - 150), y: 50 }, 340, palette.leaf);
    pine(easel, { x: side * Math.max(470, right - 20), y: 190 }, 560, veiled(palette.leaf, palette.shadow, 0.4));
    boulder(easel, side * 420, 185, 56);
  }
}

function palms(easel: Easel): void {
  for (const side of SIDES) {
    palm(easel, { x: side * easel.chance.range(370, 420), y: 20 }, 190);
    palm(easel, { x: side * Math.max(450, easel.right - 40), y: 130 }, 440);
    boulder(easel, side * 430, 185, 48);
  }
}

function shore(easel: Easel, from: number): void {
  water(easel, from, 0);
  const edge = ground(easel, -26, 16);
  easel.brush.line(edge, faded("#ffffff", 0.25), 11);
  easel.brush.line(edge, faded("#ffffff", 0.8), 2.5);
}

const forest: Landscape = {
  isGrassy: true,
  beams: 0.26,
  behind(easel) {
    const { brush, chance, palette, top } = easel;
    softly(easel, 4, (soft) => {
      across(soft, 46, (x) => trunk(soft, { x, y: HORIZON }, chance.range(4, 9), -top, faded(palette.distance, 0.35)));
      soft.brush.haze(-30, -200, 420, 300, palette.sun, 0.7);
    });
    softly(easel, 2, (soft) => {
      across(soft, 100, (x) => {
        const colour = blend(palette.distance, palette.shadow, Math.min(0.5, Math.abs(x) / 2000));
        if (Math.abs(x) > 170) trunk(soft, { x, y: HORIZON + 8 }, chance.range(9, 15), -top, colour);
      });
      const thicket = foliage(soft, veiled(palette.leaf, palette.distance, 0.65));
      across(soft, 46, (x) => thicket(x, HORIZON - chance.range(0, 30), 58));
    });
    ground(easel);
    wash(
      easel,
      HORIZON - 90,
      HORIZON + 60,
      faded(palette.sky[2], 0),
      faded(palette.sky[2], 0.3),
      faded(palette.sky[2], 0),
    );
    const bush = foliage(easel, palette.leaf);
    for (const x of [-600, -350, 358, 600]) {
      const y = Math.abs(x) / 12 - 46;
      brush.haze(x, y + 4, 110, 22, palette.shadow, 0.5);
      trunk(
        easel,
        { x, y },
        Math.abs(x) / 40 + 11,
        y - top,
        blend(palette.distance, palette.shadow, 0.62),
        palette.sky[2],
      );
      times(5, (clump) => bush(x + (clump - 2) * 22, y + chance.range(-2, 6), 26));
    }
  },
  before(easel) {
    const { chance, palette, top, right } = easel;
    grass(easel, 0.8, palette.ground, ["#fff6d8", "#c9b0ff"]);
    const gloom = blend(palette.leaf[2], palette.shadow, 0.6);
    for (const side of SIDES) {
      fern(easel, { x: side * 262, y: 34 }, 58, palette.leaf[1]);
      trunk(easel, { x: side * Math.max(440, right + 8), y: 175 }, 56, 175 - top, gloom, palette.leaf[0]);
      for (const x of [310, 520, 690]) fern(easel, { x: side * x, y: 250 }, 70 + x / 8, gloom);
    }
    for (const [layer, tones] of [palette.leaf, veiled(palette.leaf, palette.shadow, 0.62)].entries()) {
      const leaves = foliage(easel, tones);
      across(easel, 58, (x) => {
        const hem = -420 - layer * 42 + Math.min(1, Math.abs(x) / 700) ** 1.5 * 130;
        for (let y = top + 30; y < hem + 60; y += 62) leaves(x, Math.min(y, hem) + chance.range(-16, 16), 78);
      });
    }
    motes(easel, "#ffec90");
  },
};

export const LANDSCAPES: Record<TerrainId, Landscape> = {
  forest,
  plains: {
    isGrassy: true,
    beams: 0.12,
    behind(easel) {
      fairSky(easel, 250);
      farmland(easel, [80, 44, 18]);
      ground(easel);
    },
    before: (easel) => meadow(easel, ["#e8503c", "#fff6d8", "#7ca0f0"]),
  },
  hills: {
    isGrassy: true,
    beams: 0.16,
    behind(easel) {
      fairSky(easel, 330);
      farmland(easel, [215, 160, 105, 50]);
      ground(easel, HORIZON, 14);
    },
    before: (easel) => meadow(easel, ["#b884e0", "#d8a0e8", "#ffe070"]),
  },
  mountains: {
    isGrassy: true,
    beams: 0.12,
    behind(easel) {
      fairSky(easel, 420);
      peaks(easel, 370, 0.3, 0.4);
      peaks(easel, 230, 0, 0.26);
      ground(easel);
      pinewood(easel);
    },
    before(easel) {
      grass(easel, 0.45, easel.palette.ground, ["#ffffff", "#8cb0ff"]);
      tallPines(easel);
    },
  },
  desert: {
    isGrassy: false,
    beams: 0.1,
    behind(easel) {
      sunDisc(easel, 52);
      birds(easel);
      mesas(easel, 150, 0.55);
      mesas(easel, 235, 0.15);
      for (const height of [70, 34]) ridge(easel, height, 210, toneAt(easel.palette.ground, height / 140));
      ground(easel);
      ripples(easel);
    },
    before(easel) {
      grass(easel, 0.06, easel.palette.stone);
      palms(easel);
      motes(easel, easel.palette.sun);
    },
  },
  tundra: {
    isGrassy: false,
    beams: 0,
    behind(easel) {
      stars(easel);
      softly(easel, 5, aurora);
      sunDisc(easel, 22);
      peaks(easel, 200, 0.1, 0.62);
      ridge(easel, 36, 260, toneAt(easel.palette.ground, 0.35));
      ground(easel);
      pinewood(easel);
      ripples(easel);
    },
    before(easel) {
      grass(easel, 0.07, easel.palette.stone);
      tallPines(easel);
      times(3, () => motes(easel, "#ffffff"));
    },
  },
  river: {
    isGrassy: true,
    beams: 0.14,
    behind(easel) {
      fairSky(easel, 300);
      easel.brush.at({ x: 0, y: -70 }, 1, () => farmland(easel, [120, 66, 24]));
      shore(easel, HORIZON - 68);
      across(easel, 130, (x) => reeds(easel, { x, y: -6 }, 52, 0.2));
    },
    before(easel) {
      meadow(easel, ["#ffe070", "#fff6d8"]);
      for (const side of SIDES) reeds(easel, { x: side * 330, y: 220 }, 150, 0.6);
    },
  },
  ocean: {
    isGrassy: false,
    beams: 0.12,
    behind(easel) {
      fairSky(easel, 280);
      shore(easel, HORIZON - 100);
      for (const side of SIDES) boulder(easel, side * easel.chance.range(290, 520), -84, 34);
      ripples(easel);
    },
    before(easel) {
      grass(easel, 0.12, easel.palette.leaf);
      palms(easel);
    },
  },
};

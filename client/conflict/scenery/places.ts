import type { Point } from "../../map/geometry.ts";
import { blend, faded } from "../../map/paint/colour.ts";
import { corners, dab, type Easel, times } from "./easel.ts";
import { flagstones, trail, tuft } from "./ground.ts";
import { flame, vortex } from "./light.ts";
import { toneAt } from "./palettes.ts";
import { block, boulder, brokenWall, castShadow, column, ivy, menhir, runes, spiral, stone } from "./stones.ts";

export type Place = "open" | "wild" | "den" | "camp" | "ruin" | "dungeon" | "villain" | "arena";

const AMBER = "#ffc850";
const VIOLET = "#8a52f0";

/** A barrow of the land's own turf, sand or snow. */
function mound(easel: Easel, half: number, height: number, isGrassy: boolean): void {
  const { brush, chance, noise, palette } = easel;
  const riseAt = (x: number) => height * Math.cos((x / half) * (Math.PI / 2)) ** 1.25;
  const crest = Array.from({ length: 41 }, (_, step) => (step / 20 - 1) * half * 0.999).map((x) => ({
    x,
    y: -riseAt(x),
  }));
  castShadow(easel, 0, 0, half * 0.55);
  brush.fill(crest, brush.gradient(-half * 0.5, -height, half * 0.6, 20, ...palette.ground));
  times(isGrassy ? 1100 : 400, () => {
    const x = chance.range(-0.97, 0.97) * half;
    const at = { x, y: -riseAt(x) * Math.sqrt(chance.next()) + 4 };
    const colour = toneAt(palette.ground, 0.72 + at.y / height / 2 + x / half / 2.6 + noise(x / 50, at.y / 22) * 0.14);
    if (isGrassy) tuft(easel, at, 9, colour);
    else dab(brush, at, chance.range(6, 16), 2, x / half, faded(colour, 0.5));
  });
}

function trilithon(easel: Easel, height: number): void {
  for (const side of [-1, 1]) {
    castShadow(easel, side * 76, 0, 30);
    stone(easel, corners([side * 103, 0], [side * 95, -height], [side * 50, -height - 2], [side * 47, 0]));
  }
  stone(
    easel,
    corners([-120, 6 - height], [-114, -34 - height], [-20, -46 - height], [112, -36 - height], [122, 4 - height]),
  );
  for (const x of [-40, 0, 40]) spiral(easel, x, -19 - height);
}

function campfire(easel: Easel, y: number): void {
  easel.brush.haze(0, y, 170, 44, "#ffa848", 0.45);
  for (const log of ["M-26 2 22-10", "M26 3-20-11"])
    easel.brush.at({ x: 0, y }, 1, () => easel.brush.line(log, "#3a2416", 9));
  flame(easel, 0, y - 2, 50);
  for (const x of [-42, 42, -22, 22, 0]) boulder(easel, x, y + 15 - Math.abs(x) / 4, 11);
}

function stoneCircle(easel: Easel): void {
  trail(easel);
  for (const side of [-1, 1]) {
    menhir(easel, side * 150, -22, 19, easel.chance.range(90, 125));
    menhir(easel, side * 215, 8, 26, easel.chance.range(135, 175));
    runes(easel, side * 215 - 2, -84, 2, AMBER);
  }
  trilithon(easel, 175);
  ivy(easel, -106, -208, 90);
  campfire(easel, 48);
}

function den(easel: Easel, isGrassy: boolean): void {
  const { brush, palette } = easel;
  mound(easel, 290, 205, isGrassy);
  trail(easel);
  brush.fill("M-95 2Q-100-150 0-150T95 2z", brush.radial(0, -30, 130, "#020308", "#060812", palette.shadow));
  stone(easel, corners([-165, 2], [-150, -90], [-98, -152], [-52, -128], [-76, -60], [-70, 4]));
  stone(easel, corners([72, 4], [78, -70], [50, -126], [104, -146], [152, -76], [170, 2]));
  stone(easel, corners([-112, -132], [-70, -186], [24, -200], [98, -172], [114, -128], [10, -120]));
  for (const x of [-64, -20, 70]) ivy(easel, x, -140, 44);
  for (const [x, y] of [
    [-22, -66],
    [30, -40],
  ] as const) {
    brush.haze(x, y, 26, 15, AMBER, 0.3);
    for (const side of [-1, 1]) dab(brush, { x: x + side * 9, y }, 5, 2.2, side * -0.4, "#ffe070");
  }
  for (const [x, half] of [
    [-188, 36],
    [196, 42],
    [-140, 20],
    [148, 17],
  ] as const)
    boulder(easel, x, 30 - half / 2, half);
  for (const at of corners([-44, 34], [52, 58], [14, 20])) {
    brush.at(at, 1, () =>
      brush.line(at.x > 20 ? "M-16 3 16-3M-17 0v6M16-6l2 6" : "M-12-2 12 2M-12-5l-1 6M13-1l-1 6", "#f0e6cc", 3.4),
    );
  }
}

function arch(easel: Easel, inner: number, spring: number, missing: readonly number[]): void {
  const rim = (step: number, radius: number): Point => ({
    x: -Math.cos((step * Math.PI) / 9) * radius,
    y: -spring - Math.sin((step * Math.PI) / 9) * radius,
  });
  for (const side of [-1, 1]) {
    castShadow(easel, side * (inner + 22), 0, 30);
    times(4, (course) =>
      block(easel, side * (inner + 22), (-course * spring) / 4, course % 3 ? 22 : 26, spring / 4 + 1),
    );
  }
  times(9, (step) => {
    const outer = inner + (step === 4 ? 56 : 43);
    if (!missing.includes(step))
      stone(easel, [rim(step, inner), rim(step, outer), rim(step + 1, outer), rim(step + 1, inner)]);
  });
}

function ruin(easel: Easel): void {
  const { brush, chance } = easel;
  flagstones(easel);
  brokenWall(easel, -134, -4, 4);
  brokenWall(easel, 134, -4, 3);
  arch(easel, 72, 150, chance.next() < 0.5 ? [6, 7] : []);
  brush.haze(0, -78, 80, 95, "#7ce8e0", 0.55);
  block(easel, 0, 2, 42, 14);
  block(easel, 0, -11, 25, 36);
  spiral(easel, -2, -28);
  brush.fill(
    "M0-122 17-90 0-58-17-90z",
    brush.gradient(-17, -120, 17, -60, "#ffffff", "#7ce8e0", "#1f84a8"),
    "#eaffff",
    1.2,
  );
  brush.line("M0-122-4-88 0-58M-17-90-4-88 17-90", "#ffffffaa", 1);
  for (const [x, y, length] of [
    [-104, -200, 130],
    [-74, -236, 70],
    [-30, -258, 62],
    [106, -150, 90],
  ] as const)
    ivy(easel, x, y, length);
  column(easel, -226, 22, 205, chance.next() < 0.5);
  column(easel, 222, 22, chance.range(105, 150), true);
}

function barrowGate(easel: Easel, isGrassy: boolean): void {
  mound(easel, 290, 250, isGrassy);
  flagstones(easel);
  vortex(easel, corners([-60, 0], [-60, -170], [60, -170], [60, 0]), -78, VIOLET);
  for (const side of [-1, 1]) brokenWall(easel, side * 122, -4, 3);
  trilithon(easel, 162);
  for (const side of [-1, 1]) runes(easel, side * 74, -122, 3, AMBER);
  for (const [x, y, length] of [
    [-108, -192, 96],
    [-84, -160, 26],
    [108, -194, 120],
    [32, -158, 28],
  ] as const)
    ivy(easel, x, y, length);
  block(easel, 0, 5, 52, 18);
  easel.brush.haze(0, 4, 170, 56, VIOLET, 0.36);
  column(easel, -212, 14, 190, true);
  column(easel, 214, 14, 128, true);
}

function throne(easel: Easel): void {
  const { brush, palette } = easel;
  flagstones(easel);
  brush.haze(0, -160, 230, 210, "#e0486c", 0.45);
  for (const side of [-1, 1]) {
    for (const [x, height] of [
      [205, 150],
      [158, 215],
      [108, 275],
    ] as const) {
      stone(
        easel,
        corners(
          [side * (x + 26), -8],
          [side * (x + 34), -height * 0.6],
          [side * (x + 6), -height],
          [side * (x - 12), -height * 0.62],
          [side * (x - 24), -8],
        ),
      );
    }
    runes(easel, side * 116, -160, 3, "#ff5878");
  }
  const halo = new Path2D();
  halo.arc(0, -170, 84, 0, Math.PI * 2);
  vortex(easel, halo, -170, "#b03cc8");
  brush.line(halo, "#ffb0d8", 2.5);
  stone(easel, corners([-42, -44], [-50, -200], [-27, -168], [0, -232], [27, -168], [50, -200], [42, -44]));
  brush.fill(
    "M-24-84V-146L0-170 24-146V-84z",
    brush.gradient(-24, -170, 24, -84, "#a02c48", "#48102c"),
    "#d9b45f",
    1.4,
  );
  block(easel, 0, -46, 40, 38);
  for (const side of [-1, 1]) block(easel, side * 46, -46, 12, 62);
  times(3, (step) => block(easel, 0, step * 17 - 30, 84 + step * 32, 18));
  brush.fill(
    "M-25-47H25L40 5H-40z",
    brush.gradient(0, -47, 0, 5, "#8c2440", blend("#8c2440", palette.shadow, 0.4)),
    "#d9b45f88",
    1.2,
  );
  for (const x of [-186, 186]) {
    castShadow(easel, x, 44, 18);
    block(easel, x, 44, 13, 66);
    flame(easel, x, -32, 44, ["#b050f0", "#f8e0ff"]);
    stone(easel, corners([x - 28, -36], [x + 28, -36], [x + 15, -18], [x - 15, -18]));
  }
}

export function centrepiece(easel: Easel, place: Place, isGrassy: boolean): void {
  if (place === "ruin") ruin(easel);
  else if (place === "dungeon") barrowGate(easel, isGrassy);
  else if (place === "villain") throne(easel);
  else if (place === "den" || (place === "wild" && easel.chance.next() < 0.5)) den(easel, isGrassy);
  else if (place !== "open") stoneCircle(easel);
  boulder(easel, -200, 104, 29);
  boulder(easel, 196, 122, 31);
}

import { ORIGIN } from "../geometry.ts";
import { type Brush, INK } from "../paint/brush.ts";
import { hash } from "../paint/chance.ts";
import type { WonderFigure } from "../picture.ts";
import { fruitTree } from "./dwellings.ts";
import {
  arch,
  block,
  castShadow,
  colonnade,
  flame,
  GRANITE,
  MARBLE,
  roof,
  SANDSTONE,
  scaffold,
  shaded,
} from "./masonry.ts";

const GILT = "#f6c945";

function greatLibrary(brush: Brush): void {
  block(brush, -2, 0, 32, 13, 5, MARBLE);
  brush.fill("M-9 -15a9.5 12 0 0 1 19 0Z", brush.gradient(-8, -24, 9, -14, "#8fd8e8", "#2c64a8"), INK);
  brush.disc(0.5, -28, 1.5, GILT, INK, 0.5);
  for (const x of [-14.5, 10.5]) arch(brush, x, -4, 3, 6);
  colonnade(brush, -2, 1, 17, 11, 5);
  roof(brush, -2, -10, 17, 5, 1, GILT, MARBLE);
}

function colosseum(brush: Brush): void {
  brush.fill(
    "M-18 -17V-5A18 7 0 0 0 18 -5V-17Z",
    brush.gradient(-18, 0, 18, 0, "#fbeccb", SANDSTONE, shaded(SANDSTONE)),
    INK,
  );
  brush.oval(0, -17, 18, 7, "#f7e8c4", INK);
  brush.oval(0, -17, 15, 5.3, "#a58a68");
  for (const [tier, stone] of ["#c4a880", "#a58a68"].entries())
    brush.oval(0, -16.5 + tier * 0.5, 13.4 - tier * 2, 4.6 - tier * 0.7, stone, `${INK}66`, 0.4);
  brush.oval(0, -15.4, 9.5, 3.2, "#edcd88");
  for (let bay = -3; bay <= 3; bay++) {
    const angle = bay * 0.38;
    for (const floor of [-6, -11.6])
      arch(brush, Math.sin(angle) * 17.5, floor + Math.cos(angle) * 7, Math.cos(angle) * 3.4, 4);
  }
}

function towerToHeaven(brush: Brush): void {
  for (let storey = 0; storey < 6; storey++) {
    const half = 13 - storey * 2;
    const y = -storey * 7.5 - 2;
    const wall = brush.gradient(-half, 0, half, 0, "#fbe6b8", "#dcae72", "#8c6a5c");
    brush.fill(`M${-half} ${y}q${half} 5 ${half * 2} 0l-1 -10q${1 - half} -1 ${2 - half * 2} 3Z`, wall, INK, 0.7);
    for (const across of [-0.5, 0, 0.5]) arch(brush, across * half, y - 0.5, half * 0.2, 4);
  }
  for (const [x, y, half] of [
    [-7, -35, 6],
    [-3, -37, 4],
    [8, -42, 5],
  ] as const)
    brush.oval(x, y, half, 2.2, "#ffffffe0");
  brush.disc(0, -50, 2, GILT, INK, 0.5);
}

function pyramid(brush: Brush): void {
  brush.fill("M-19 -2L0 -29L5 3Z", "#f5dc9c", INK);
  brush.fill("M5 3L0 -29L20 -5Z", "#b98c58", INK);
  for (const up of [0.18, 0.36, 0.54]) {
    const down = 1 - up;
    brush.line(
      `M${-19 * down} ${-29 + 27 * down}L${5 * down} ${-29 + 32 * down}L${20 * down} ${-29 + 24 * down}`,
      `${INK}55`,
      0.6,
    );
  }
  brush.fill("M0 -29L-4.8 -22.2L1.2 -21L5 -23Z", GILT, INK, 0.6);
}

/** A hedge in bloom along the edge of a terrace, with vines trailing from it. */
function hedge(brush: Brush, half: number, y: number): void {
  for (let bush = 0; bush * 2.3 <= half * 2 + 2; bush++) {
    const [x, luck] = [bush * 2.3 - half - 1, hash(bush, half)];
    const crown = y - 0.6 - luck;
    const leaves = brush.radial(x - 0.7, crown - 0.8, 3.2, "#b0d860", "#54a03c", "#2c6230");
    if (bush % 2 === 0) brush.line(`M${x} ${y}q1 1.5 0 ${2 + luck * 3.5}`, "#3f8a3c", 0.8);
    brush.disc(x, crown, 1.6 + luck * 0.6, leaves, "#24452a", 0.3);
    brush.disc(x - 0.7, crown - 0.5, 0.45, luck < 0.5 ? "#ffc4d8" : "#fff6d0");
    brush.disc(x + 0.6, crown + 0.5, 0.4, "#f0608c");
  }
}

function hangingGardens(brush: Brush): void {
  for (const [terrace, half] of [15, 10.5, 6].entries()) {
    const y = -terrace * 9;
    block(brush, -1, y, half * 2, 8, 3, SANDSTONE);
    for (let x = 3.9; x < half - 1; x += 4.4) for (const side of [-1, 1]) arch(brush, side * x - 1, y, 2.4, 4.8);
    if (terrace === 2) for (const x of [-4, 4]) brush.at({ x, y: y - 8.5 }, 0.62, () => fruitTree(brush));
    hedge(brush, half, y - 8);
  }
  const fall = brush.gradient(-2.5, 0, 0.5, 0, "#e8fcff", "#8cd8ee", "#4faccb");
  brush.oval(-1, 1.4, 6, 2, "#6cc4e0", MARBLE, 0.7);
  brush.fill("M-1.8 -25h1.6l0.9 26h-3.4Z", fall);
  for (const y of [-17.5, -8.5, 1]) brush.oval(-1, y, 2.3, 0.8, "#ffffffdd");
}

function titan(brush: Brush): void {
  for (const x of [-7, 6]) block(brush, x, 1, 8, 5, 2.5, MARBLE);
  const bronze = brush.gradient(-8, -36, 9, -14, "#ffe9a0", "#e0a43c", "#a86a28");
  const limbs = "M-6 -6L-4.5 -13L-2 -20M7 -6L5 -13L2 -20M-4.5 -31L-9 -26L-5 -22M4.5 -31L9.5 -35L10 -41";
  brush.line(limbs, INK, 4.8);
  brush.line(limbs, bronze, 3.4);
  brush.fill("M-6 -33H6L3.4 -23L5.5 -16H-5.5L-3.4 -23Z", bronze, INK, 0.7);
  brush.line("M-3.4 -23H3.4M-2 -22l-0.6 5.5M2 -22l0.6 5.5", `${INK}99`, 0.6);
  brush.fill("M-3 -38l-2 -4.5l3.4 2l1.6 -4l1.6 4l3.4 -2l-2 4.5Z", GILT, INK, 0.6);
  brush.disc(0, -36.5, 3.2, bronze, INK, 0.7);
  flame(brush, 10, -42.5);
}

function stoneArmy(brush: Brush): void {
  block(brush, -4, 1, 26, 2.5, 12, GRANITE);
  for (const rank of [2, 1, 0]) {
    for (let file = 0; file < 4; file++) {
      brush.at({ x: file * 6.2 - 12 + rank * 4, y: -2 - rank * 3.4 }, 1, () => {
        const clay = brush.gradient(-2, 0, 3, 0, rank ? "#cc9868" : "#ecbc8c", "#9c6440");
        brush.line("M2.7 0V-14", INK, 0.35);
        brush.fill("M2.7 -16.5l0.7 2.6h-1.4Z", GILT, INK, 0.4);
        brush.fill("M-1.6 0V-3h-0.6l0.6 -2.4l-0.7 -2.3h4.6l-0.7 2.3l0.6 2.4h-0.6V0h-1.2V-3h-0.8V0Z", clay, INK, 0.5);
        brush.disc(0, -9, 1.5, clay, INK, 0.5);
        brush.fill("M-1.8 -9Q-1.8 -11 0 -12Q1.8 -11 1.8 -9Z", "#8a5638", INK, 0.5);
        brush.disc(-1.2, -4.8, 1.8, "#b07a52", INK, 0.5);
        brush.disc(-1.2, -4.8, 0.5, GILT);
      });
    }
  }
}

function unfinished(brush: Brush): void {
  brush.at({ x: 0, y: -11 }, 1, () => scaffold(brush));
  brush.at(ORIGIN, 1.35, () => scaffold(brush));
}

const WONDERS: Record<WonderFigure, (brush: Brush) => void> = {
  greatLibrary,
  colosseum,
  towerToHeaven,
  pyramid,
  hangingGardens,
  titan,
  stoneArmy,
  unfinished,
};

export function wonder(brush: Brush, figure: WonderFigure): void {
  if (figure !== "unfinished") {
    brush.haze(0, -14, 30, 30, "#fff2b0", 0.6);
    castShadow(brush, 15);
  }
  WONDERS[figure](brush);
}

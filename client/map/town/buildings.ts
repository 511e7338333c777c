import { ORIGIN } from "../geometry.ts";
import { type Brush, INK } from "../paint/brush.ts";
import type { BuildingFigure } from "../picture.ts";
import { dwelling, type Style } from "./dwellings.ts";
import {
  arch,
  block,
  castShadow,
  colonnade,
  DOORWAY,
  flame,
  GRANITE,
  lit,
  MARBLE,
  roof,
  shaded,
  TERRACOTTA,
  TIMBER,
} from "./masonry.ts";

export const FORGE = { chimney: { x: 6, y: -21 }, fire: { x: -2, y: -2 } };

function blacksmith(brush: Brush): void {
  castShadow(brush, 10);
  block(brush, -2, 0, 14, 9, 6, "#a39c92");
  roof(brush, -2, -9, 14, 5, 6, "#5d6478", "#7c7670");
  block(brush, 5, -10, 3.4, 9, 1.6, "#8d857c");
  arch(brush, -2, 0, 8, 7.5);
  flame(brush, -2, 0);
  brush.fill("M4 -1.5h8l-2.5 2.2v1.3h1.5v1.2h-6v-1.2h1.5v-1.3Z", "#444a5a", INK, 0.5);
}

function docks(brush: Brush): void {
  brush.haze(3, 0, 19, 10, "#4faccb", 1);
  brush.fill("M-13 2h17l3 -5h-17Z", "#c0935a", INK, 0.7);
  brush.line("M-9 2l3 -5M-5 2l3 -5M-1 2l3 -5", `${INK}77`, 0.5);
  brush.line("M-12.5 4v-4M3.5 4v-4", "#4d3620", 1.6);
  brush.line("M8 -4V-22", INK, 1);
  brush.fill("M2.5 -20h11q2.5 6 0 12h-11q2 -6 0 -12", "#fff8e6", INK, 0.6);
  brush.line("M8.5 -19.5q2 5.5 0 11", TERRACOTTA, 2);
  brush.fill("M-1 -7q9 3 19 -1q-2 7 -9 7t-10 -6", TIMBER, INK, 0.7);
}

const mine = (ore: string) => (brush: Brush) => {
  castShadow(brush, 11);
  brush.fill("M-12 0L-9 -9L-2 -16L5 -13L12 0Z", "#bfb19a", INK);
  brush.fill("M-2 -16L5 -13L12 0H4L2 -9Z", "#767284");
  brush.fill("M-6 0V-7H1V0Z", DOORWAY);
  brush.line("M-6 0V-7.5H1V0M-7.5 -7.5H2.5", "#b9864a", 1.5);
  for (const [x, y] of [
    [4, 2],
    [9.5, 2],
    [6.8, -1.4],
    [-2, -10],
  ] as const) {
    brush.fill(
      `M${x - 3} ${y}l1 -3.2l3.4 -0.8l1.6 4Z`,
      brush.gradient(x - 2, y - 4, x + 2, y, lit(ore), ore),
      INK,
      0.6,
    );
  }
};

function quarry(brush: Brush): void {
  brush.oval(0, -3, 13, 7, "#8e8a86", INK, 0.6);
  block(brush, -3, -5, 14, 7, 4, "#d8d4c8");
  block(brush, -6, 1, 7, 5, 3, "#e6e2d6");
  block(brush, 4, 2, 5, 4, 2.5, "#e6e2d6");
  brush.line("M10 -2V-19L1 -22M10 -13L5 -20.5", "#5a3c20", 1.4);
  brush.line("M1 -22V-16", INK, 0.5);
}

function temple(brush: Brush, { age }: Style): void {
  castShadow(brush, 11);
  if (age < 1) {
    for (const x of [-6, 4]) block(brush, x, 0, 4.5, 12, 2.5, GRANITE);
    block(brush, -1, -12, 18, 3.6, 2.5, GRANITE);
  } else {
    block(brush, -2, 1, 21, 2.4, 6, MARBLE);
    block(brush, -2, -1.4, 17, 10, 6, MARBLE);
    colonnade(brush, -2, -1.4, 17, 10, 4);
    roof(brush, -2, -11.4, 17, 5.5, 6, "#e8b93e", MARBLE);
    brush.disc(-2, -13.4, 1.2, "#d99a1c");
  }
}

function market(brush: Brush, { shades }: Style): void {
  castShadow(brush, 11);
  for (const [x, y, stripe] of [
    [5, -5, "#3f78c0"],
    [-4, 1, shades[0]],
  ] as const) {
    brush.at({ x, y }, 1, () => {
      brush.line("M-6 0V-10M6 0V-10", "#4d3620", 1);
      block(brush, 0, 0, 11, 3.4, 1.5, TIMBER);
      for (const [index, ware] of ["#e8503a", "#f2cd50", "#7cb848"].entries())
        brush.disc(index * 3.4 - 3, -4.4, 1.5, ware, shaded(ware), 0.4);
      brush.fill("M-8 -8l2 -5.5h12l2 5.5Z", "#fff8e6", INK, 0.7);
      brush.fill(
        "M-7.6 -8.3l1.8 -4.9h2.2l-1.2 4.9ZM-1.6 -8.3l0.4 -4.9h2.4l0.4 4.9ZM4.8 -8.3l-1.2 -4.9h2.2l1.8 4.9Z",
        stripe,
      );
    });
  }
}

/** Each stands on the origin and is about 24 wide. Farms lie flat, and are drawn as fields. */
export const BUILDINGS: Record<Exclude<BuildingFigure, "farm">, (brush: Brush, town: Style) => void> = {
  house: (brush, town) => brush.at(ORIGIN, 1.08, () => dwelling(brush, town)),
  blacksmith,
  docks,
  tinMine: mine("#d5e2ea"),
  copperMine: mine("#e07a3a"),
  ironMine: mine("#4c4658"),
  goldMine: mine("#ffcb1f"),
  quarry,
  temple,
  market,
};

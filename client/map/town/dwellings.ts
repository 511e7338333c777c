import { ORIGIN } from "../geometry.ts";
import type { Town } from "../land/chunks.ts";
import { type Brush, INK } from "../paint/brush.ts";
import {
  arch,
  block,
  castShadow,
  colonnade,
  DOORWAY,
  flame,
  GRANITE,
  MARBLE,
  pennant,
  roof,
  SANDSTONE,
  TERRACOTTA,
  THATCH,
  TIMBER,
} from "./masonry.ts";

/** What decides how a people builds. */
export type Style = Pick<Town, "age" | "rank" | "shades">;

export const CAMPFIRE = { chimney: { x: 0, y: -6 }, fire: { x: 0, y: -2.5 } };
/** Near the ridge of every kind of dwelling. */
export const SMOKE_HOLE = { x: 1, y: -17 };

function hut(brush: Brush): void {
  castShadow(brush, 9);
  brush.fill("M-7.5 -8V-1Q0 3.5 7.5 -1V-8Z", brush.gradient(-7, 0, 7, 0, "#f0dcae", "#d4b47e", "#8f6f4c"), INK);
  arch(brush, -1, 1, 3.8, 5.6);
  brush.fill(
    "M-10.5 -6.5Q-4 -12 0 -18Q4 -12 10.5 -6.5Q0 -2 -10.5 -6.5",
    brush.gradient(-8, -12, 9, -6, "#f7dc86", THATCH, "#946428"),
    INK,
  );
  brush.line("M-1 -15L-5.5 -6M0 -14V-5.5M1.5 -14L5.5 -6", "#7a522066", 0.6);
  brush.line("M-1.5 -20L1 -16.5M1.5 -20L-1 -16.5", INK, 0.7);
}

function cottage(brush: Brush): void {
  castShadow(brush, 9);
  block(brush, -2.5, 0, 12, 8, 7, "#efd9a8");
  brush.line("M-8 0V-8M3 0V-8M-8 -5.5H3", TIMBER, 0.9);
  arch(brush, -2.5, 0, 3.6, 5);
  roof(brush, -2.5, -8, 12, 7, 7, "#c99a48", "#a87844");
}

function villa(brush: Brush): void {
  castShadow(brush, 9);
  block(brush, -2.5, 0, 13, 10, 7, MARBLE);
  arch(brush, -4.8, 0, 3.4, 5.8);
  brush.fill("M-0.6 -4.5h2.4v-2.8h-2.4Z", DOORWAY);
  roof(brush, -2.5, -10, 13, 4.6, 7, TERRACOTTA, MARBLE);
}

/** Where ground is dear, houses grow a second floor. */
function townhouse(brush: Brush, { age, shades }: Style): void {
  castShadow(brush, 9);
  const wall = age < 2 ? "#efd9a8" : "#f6dcb4";
  block(brush, -2.5, 0, 12, 15, 6, wall);
  if (age < 2) brush.line("M-8 0V-15M3 0V-15M-8 -8H3", TIMBER, 0.9);
  for (const x of [-5.2, 0.2]) arch(brush, x, -9.6, 2.4, 3.8);
  arch(brush, -2.5, 0, 4, 5.4);
  brush.fill("M-8 -7.8H3l1 2.6H-9Z", shades[0], INK, 0.5);
  roof(brush, -2.5, -15, 12, age < 2 ? 6 : 4, 6, age < 2 ? "#c99a48" : TERRACOTTA, wall);
}

/** A humble one is built as in the age before, so that no street is all of one kind. */
export function dwelling(brush: Brush, town: Style, isHumble = false): void {
  const style = isHumble && town.rank !== "city" ? town.age - 1 : town.age;
  const isTall = town.rank !== "village" && !isHumble;
  (style < 1 ? hut : isTall ? townhouse : style < 2 ? cottage : villa)(brush, town);
}

const HALL_SIZES: Record<Town["rank"], number> = { village: 1.25, town: 1.32, city: 1.42 };

/** The seat of the people, under their god's colour. */
export function hall(brush: Brush, { age, rank, shades }: Style): void {
  brush.at(ORIGIN, HALL_SIZES[rank], () => {
    if (age < 1) {
      pennant(brush, 0, -22, shades[0]);
      brush.at(ORIGIN, 1.35, () => hut(brush));
      return;
    }
    castShadow(brush, 13);
    const wall = age < 2 ? SANDSTONE : MARBLE;
    if (rank !== "village") {
      block(brush, 7, -5, 8, 21, 3, wall);
      arch(brush, 7, -19, 2.4, 4);
      roof(brush, 7, -26, 8, 4, 3, shades[1], shades[0]);
    }
    if (rank === "city") {
      block(brush, -4, -9, 14, 11, 3, wall);
      brush.fill("M-10.5 -21a8 9 0 0 1 16 0Z", brush.gradient(-9, -29, 5, -20, "#fff0a8", "#d09428"), INK, 0.7);
    }
    block(brush, -3, 0, 19, 11, 8, wall);
    if (age < 2) {
      brush.line("M-12 -8.5H6", shades[0], 1.6);
      arch(brush, -3, 0, 5, 7);
      roof(brush, -3, -11, 19, 9, 8, THATCH, TIMBER);
    } else {
      colonnade(brush, -3, -1, 18, 9, 5);
      roof(brush, -3, -11, 19, 6, 8, TERRACOTTA, shades[0]);
    }
    pennant(brush, -3, rank === "city" ? -30 : age < 2 ? -20 : -17, shades[0]);
  });
}

/** A campfire, and in later ages a well. */
export function hearth(brush: Brush, { age }: Pick<Town, "age">): void {
  brush.oval(0, 0, 4.6, 2.6, GRANITE, INK, 0.7);
  brush.oval(0, -0.4, 2.9, 1.4, age < 1 ? DOORWAY : "#4faccb");
  if (age < 1) flame(brush, 0, 0);
}

export function fruitTree(brush: Brush): void {
  castShadow(brush, 5);
  brush.line("M0 0V-5", "#4d3620", 1.8);
  brush.disc(0, -9, 5.6, brush.radial(-2, -11, 8, "#9ccb52", "#4f9236", "#2c6230"), "#1f3d1c");
  for (const x of [-2.6, 0.4, 2.8]) brush.disc(x, -11 + Math.abs(x), 0.9, "#f0603a");
}

export function woodpile(brush: Brush): void {
  castShadow(brush, 5);
  for (const [x, y] of [
    [-3.4, -1.5],
    [0, -1.5],
    [3.4, -1.5],
    [-1.7, -4.4],
    [1.7, -4.4],
  ] as const) {
    brush.disc(x, y, 1.8, "#e0b678", "#4d3620");
  }
}

export function dryingHide(brush: Brush): void {
  castShadow(brush, 5);
  brush.line("M-5.5 0V-11M5.5 0V-11M-7 -9.5H7", "#4d3620", 1.1);
  brush.fill("M-4 -9.5H4Q2.5 -6 4 -2.5Q0 -4 -4 -2.5Q-2.5 -6 -4 -9.5", "#b9763e", INK, 0.6);
}

import type { Game } from "../model/game.ts";

/** A save is cut into named parts of JSON, so that a command rewrites only what it touched. */
export type Parts = Record<string, string>;

export interface Save {
  format: number;
  parts: Parts;
}

export const WORLD_PART = "world";
export const JOINTS_PART = "joints";
export const GM_PART = "gm";
export const godPart = (seat: number): string => `god:${seat}`;
export const atlasPart = (seat: number): string => `atlas:${seat}`;

/** The parts of `game` that differ from `saved`: all of them when nothing has been saved. */
export function changedParts(saved: Game | null, game: Game): Parts {
  const parts: Parts = {};
  if (game.world !== saved?.world) parts[WORLD_PART] = JSON.stringify(game.world);
  if (game.joints !== saved?.joints) parts[JOINTS_PART] = JSON.stringify(game.joints);
  if (game.gm !== saved?.gm) parts[GM_PART] = JSON.stringify(game.gm);
  for (const [seat, section] of game.sections.entries()) {
    const before = saved?.sections[seat];
    if (section === before) continue;
    const { atlas, ...rest } = section;
    parts[godPart(seat)] = JSON.stringify(rest);
    if (atlas !== before?.atlas) parts[atlasPart(seat)] = JSON.stringify(atlas);
  }
  return parts;
}

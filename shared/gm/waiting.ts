import { settlePlea } from "../engine/fate.ts";
import { changeJoint } from "../engine/joints.ts";
import type { Game } from "../model/game.ts";
import type { Joint } from "../model/joint.ts";

/** What waits on the GM, and how the game stands in for one who is away. */

export const awaitsFoes = ({ pausesForFoes, conflict }: Joint): boolean =>
  pausesForFoes && conflict.prompt?.side === "foes";

export const awaitsGm = ({ gm, joints }: Game): boolean =>
  Boolean(gm && (joints.some(awaitsFoes) || gm.fates.some(({ pleas }) => pleas.length > 0)));

/** Plays the foes up to a god's next choice, and lets every request lapse. Afterwards nothing awaits the GM. */
export function standInForGm(start: Game): Game {
  if (!start.gm) return start;
  let game: Game = { ...start, gm: { ...start.gm, isAway: true } };
  for (const [seat, { pleas }] of start.gm.fates.entries())
    for (const plea of pleas) game = settlePlea(game, seat, plea, { verdict: "lapsed", text: "" });
  for (const { id } of start.joints.filter(({ pausesForFoes }) => pausesForFoes))
    game = changeJoint(game, id, (joint) => {
      joint.pausesForFoes = false;
    });
  return game;
}

/** Comes before each order of the GM's. */
export const welcomeGm = (game: Game): Game =>
  game.gm?.isAway ? { ...game, gm: { ...game.gm, isAway: false } } : game;

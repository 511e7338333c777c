import { awaitedIn } from "../../shared/engine/joints.ts";
import { automaticChoice } from "../../shared/resolvers/fabula/automatic.ts";
import { conflictView } from "../../shared/resolvers/fabula/view.ts";
import { conflictAt, east, scenario } from "./scenario.ts";

const company = { units: { tribesman: 4 }, stock: { food: 90, wood: 40 } };

/** A GM, and two gods with heroes beside a peril, which is site 0. */
export const besidePeril = (more = {}) => ({
  gm: true,
  sites: [conflictAt(east(1))],
  ...more,
  red: { ...company, hero: "pell", ...more.red },
  blue: { ...company, hero: "ulm", at: east(2), ...more.blue },
});

export const callOf = (...seats: number[]) => ({ site: 0, gods: seats.map((seat) => ({ seat, party: 1 })) });

/** The GM has called both, and plays the foes. */
export const called = (more = {}) => scenario(besidePeril(more)).gm("callGods", callOf(0, 1));

export const jointOf = (game) => game.state.joints[0];
export const conflictOf = (game) => jointOf(game).conflict;
export const sideOf = (game, side: string) => conflictOf(game).combatants.filter((one) => one.side === side);
export const heroOf = (game, seat = 0) =>
  sideOf(game, "heroes").find((one) => one.role === "hero" && one.patron === seat);

/** One of the GM's commands, in the game's first conflict. */
export const run = (game, type: string, fields = {}) => game.gm(type, { joint: jointOf(game).id, ...fields });
export const runRefusal = (game, type: string, fields = {}) =>
  game.gmRefusal(type, { joint: jointOf(game).id, ...fields });
export const undo = (game) => run(game, "undoStep", { step: jointOf(game).step });

export const awaitedGod = (game) => [game.red, game.blue, game.green][awaitedIn(jointOf(game))[0]];

/** Whoever is asked, god or GM, makes this choice, or else the automatic player's. */
export function playStep(game, choice?) {
  const god = awaitedGod(game);
  if (!god) return run(game, "playFoes", { choice: choice ?? automaticChoice(conflictView(conflictOf(game), "foes")) });
  god.do("joint", { id: jointOf(game).id, choice: choice ?? automaticChoice(god.view.joint.conflict) });
  return game;
}

/** Plays on until `isDue` says so of the prompt, and says whether it ever did. */
export function playUntil(game, isDue: (prompt) => unknown): boolean {
  while (conflictOf(game).prompt) {
    if (isDue(conflictOf(game).prompt)) return true;
    playStep(game);
  }
  return false;
}

import type { Leaf } from "../../shared/model/fable.ts";
import type { Game } from "../../shared/model/game.ts";
import { checkRanges } from "./ranges.ts";
import { CODES, checkTerrain, demand } from "./sound-game.ts";

export function checkHistory(history: readonly Leaf[], game: Game | null): void {
  if (history.length === 0) return;
  demand(game, ["history"], "must be empty, as the game has not started");
  checkRanges(history, ["history"], game);
  for (const [index, { turn, scene }] of history.entries()) {
    const path = ["history", index];
    const isInOrder = turn > (history[index - 1]?.turn ?? -1) && turn < game.world.board.turn;
    demand(isInOrder, [...path, "turn"], "must be a closed turn, and later than the one before it");
    if (!scene) continue;
    demand(scene.realms.length === game.sections.length, [...path, "scene", "realms"], "must hold one for each god");
    const towns = scene.realms.flatMap((realm) => realm.towns ?? []);
    const areAllSited = towns.every(({ hexes }) => hexes.length > 0);
    demand(areAllSited, [...path, "scene", "realms"], "holds a town with no hex");
    if (scene.ground.terrain) checkTerrain(game, scene.ground.terrain, [...path, "scene", "ground", "terrain"], CODES);
  }
}

import { firstLeaves, leafBetween } from "../../shared/fable/history.ts";
import type { Leaf, Scene } from "../../shared/model/fable.ts";
import type { Game } from "../../shared/model/game.ts";

export interface Writing {
  leaves: Leaf[];
  /** The scene that the history then ends on. It is null after a load, so that the next leaf is written whole. */
  scene: Scene | null;
}

/** What one change adds to a game's history: nothing, unless a turn closed or the history begins. */
export function writingFor(before: Game | null, after: Game | null, last: Scene | null, hasHistory: boolean): Writing {
  if (!after) return { leaves: [], scene: last };
  const leaves = before && hasHistory ? [] : firstLeaves(before ?? after);
  if (!before || before.world.board.turn === after.world.board.turn) return { leaves, scene: last };
  const { leaf, scene } = leafBetween(before, after, last);
  return { leaves: [...leaves, leaf], scene };
}

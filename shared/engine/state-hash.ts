import { fingerprint } from "../kernel/fingerprint.ts";
import type { Game } from "../model/game.ts";

/** Equal for two runs that played the same commands on the same seed and secret. */
export const stateHash = (game: Game): string => fingerprint(game);

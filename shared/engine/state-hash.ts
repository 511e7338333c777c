import { digest } from "../kernel/random.ts";
import type { Game } from "../model/game.ts";

/** Equal for two runs that played the same commands on the same seed and secret. */
export const stateHash = (game: Game): string => digest(JSON.stringify(game)).slice(0, 16);

import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import Tinypool from "tinypool";
import type { Game } from "../../shared/model/game.ts";
import type { GameOptions } from "../../shared/rules/options.ts";
import { Queue } from "../play/queue.ts";
import { type Inspector, startInspector } from "./inspector.ts";
import type { Thought } from "./tasks.ts";

/** Threads that play the AI and make maps, so that no game waits while another's turn is worked out. */
export interface Minds extends Inspector {
  think(game: Game, seats: number[]): Promise<Thought>;
  createGame(options: GameOptions): Promise<Game>;
}

const IDLE_MS = 10 * 60_000;
/** Hundreds of times an honest turn. No game, however it was imported, can keep a thread for good. */
const LONGEST_THOUGHT_MS = 60_000;

const random128Bits = (): string => randomBytes(16).toString("hex");

export function startMinds(): Minds {
  const pool = new Tinypool({
    filename: new URL("./thinker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: Math.max(2, availableParallelism() - 1),
    idleTimeout: IDLE_MS,
  });
  // One map at a time, so that a flood of new games leaves a thread for those under way.
  const maps = new Queue();
  const inspector = startInspector();
  return {
    importGame: inspector.importGame,
    think: (game, seats) =>
      pool.run({ game, seats }, { name: "think", signal: AbortSignal.timeout(LONGEST_THOUGHT_MS) }),
    createGame: (options) =>
      maps.add(() =>
        pool.run({ options, seed: options.seed ?? random128Bits(), secret: random128Bits() }, { name: "create" }),
      ),
    close: async () => void (await Promise.all([pool.destroy(), inspector.close()])),
  };
}

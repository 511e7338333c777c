import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../log.ts";
import { Adrift, Elsewhere, type Store } from "../storage/store.ts";
import type { Games } from "./games.ts";

const LOOK_EVERY_MS = 250;
const AT_ONCE = 16;
/** A game that cannot be opened or saved is left alone this long, so that it holds up no other. */
const RETRY_MS = 30_000;

/** Deadlines are kept in the store, so they fall due whether or not a game is open, and across restarts. */
export function startAlarm(store: Store, games: Games): { stop(): Promise<void> } {
  const busy = new Map<string, Promise<void>>();
  const resting = new Set<string>();
  const lifetime = new AbortController();

  async function ring(gameId: string): Promise<void> {
    try {
      await games.use(gameId, (live) => live.update((table) => table));
    } catch (err) {
      // Whoever owns it now, or next, keeps the deadline.
      if (err instanceof Elsewhere || err instanceof Adrift) return;
      log.error({ err, game: gameId }, "A deadline could not be kept");
      resting.add(gameId);
      setTimeout(() => resting.delete(gameId), RETRY_MS).unref();
    } finally {
      busy.delete(gameId);
    }
  }

  async function watch(): Promise<void> {
    while (!lifetime.signal.aborted) {
      const due = await store.gamesDue(Date.now(), AT_ONCE + resting.size).catch((err) => {
        if (!(err instanceof Adrift)) log.error({ err }, "The deadlines could not be read");
        return [];
      });
      for (const gameId of due) if (!busy.has(gameId) && !resting.has(gameId)) busy.set(gameId, ring(gameId));
      // With a backlog, as after a long stop, it looks again as soon as there is room.
      await Promise.race([sleep(LOOK_EVERY_MS), ...(busy.size >= AT_ONCE ? busy.values() : [])]);
    }
    await Promise.all(busy.values());
  }

  const watching = watch();
  return {
    stop() {
      lifetime.abort();
      return watching;
    },
  };
}

import { LiveGame, type Services } from "./live-game.ts";
import { noSuchGame } from "./refusals.ts";

const GAME_ID = /^[0-9a-f]{16}$/;

export interface Hold {
  live: LiveGame;
  release(): void;
}

/** Keeps one copy in memory of each game that something is using, and none of the rest. */
export class Games {
  readonly #open = new Map<string, { loading: Promise<LiveGame | null>; users: number }>();

  constructor(private readonly services: Services) {}

  /** Rejects if there is no such game, or its save cannot be read. */
  async hold(gameId: string): Promise<Hold> {
    if (!GAME_ID.test(gameId)) throw noSuchGame();
    const entry = this.#open.get(gameId) ?? { loading: LiveGame.load(this.services, gameId), users: 0 };
    this.#open.set(gameId, entry);
    entry.users++;
    const letGo = () => void (--entry.users === 0 && this.#open.delete(gameId));
    try {
      const live = await entry.loading;
      if (!live || live.isDeleted) throw noSuchGame();
      // It stays until its last write is done, so that it cannot be loaded again from an older save.
      return { live, release: () => void live.idle().then(letGo) };
    } catch (error) {
      letGo();
      throw error;
    }
  }

  async use<T>(gameId: string, task: (live: LiveGame) => T | Promise<T>): Promise<T> {
    const { live, release } = await this.hold(gameId);
    try {
      return await task(live);
    } finally {
      release();
    }
  }

  /** Resolves when every change already asked for is done. */
  async idle(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async ({ loading }) => (await loading)?.idle()));
  }
}

import { log } from "../log.ts";
import { LiveGame, type Services } from "./live-game.ts";
import { noSuchGame } from "./refusals.ts";
import { Tenure } from "./tenure.ts";

const GAME_ID = /^[0-9a-f]{16}$/;

export interface Hold {
  live: LiveGame;
  release(): void;
}

interface Entry {
  tenure: Tenure;
  loading: Promise<LiveGame | null>;
  users: number;
}

/** Keeps one copy in memory of each game that something is using, and none of the rest. */
export class Games {
  readonly #open = new Map<string, Entry>();

  constructor(private readonly services: Services) {}

  get count(): number {
    return this.#open.size;
  }

  /** Rejects if there is no such game, another server has it, or its save cannot be read. */
  async hold(gameId: string): Promise<Hold> {
    if (!GAME_ID.test(gameId)) throw noSuchGame();
    const entry = this.#open.get(gameId) ?? this.#load(gameId);
    entry.users++;
    const letGo = () => void (--entry.users === 0 && this.#forget(gameId, entry));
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

  #load(gameId: string): Entry {
    const tenure = new Tenure(gameId, () => {
      this.#forget(gameId, entry);
      entry.loading.then((live) => live?.audience?.disperse()).catch(() => {});
    });
    const loading = tenure
      .begin(this.services.store)
      .then((isFound) => (isFound ? LiveGame.load(this.services, gameId, tenure) : null));
    const entry = { tenure, loading, users: 0 };
    this.#open.set(gameId, entry);
    log.info({ game: gameId }, "A game is being opened");
    return entry;
  }

  #forget(gameId: string, entry: Entry): void {
    entry.tenure.end();
    if (this.#open.get(gameId) === entry) this.#open.delete(gameId);
  }
}

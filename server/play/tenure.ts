import { log } from "../log.ts";
import { gamesLost } from "../metrics.ts";
import { Adrift, type Change, type Lease, type Store } from "../storage/store.ts";

/** A write that was refused for certain. */
export class NotSaved extends Error {}

/** This process's time as the owner of one game. It ends for good at the first doubt. */
export class Tenure {
  #lease: Lease | null = null;
  #isLost = false;

  constructor(
    private readonly gameId: string,
    private readonly onLost: () => void,
  ) {}

  get isLost(): boolean {
    return this.#isLost;
  }

  /** False if there is no such game. Throws `Elsewhere`. */
  async begin(store: Store): Promise<boolean> {
    this.#lease = await store.take(this.gameId, () => this.lose());
    return this.#lease !== null;
  }

  commit(change: Change): Promise<void> {
    return this.#write((lease) => lease.commit(change));
  }

  deleteGame(): Promise<void> {
    return this.#write((lease) => lease.deleteGame());
  }

  lose(): void {
    if (this.#isLost) return;
    this.#isLost = true;
    gamesLost.inc();
    log.warn({ game: this.gameId }, "A game was let go, to be loaded again");
    this.end();
    this.onLost();
  }

  end(): void {
    this.#lease?.release();
    this.#lease = null;
  }

  async #write(write: (lease: Lease) => Promise<void>): Promise<void> {
    if (!this.#lease) throw new Adrift("the game has been let go");
    await write(this.#lease).catch((cause) => {
      if (!(cause instanceof Adrift)) throw new NotSaved("A change could not be saved", { cause });
      this.lose();
      throw cause;
    });
  }
}

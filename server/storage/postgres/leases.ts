import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../../log.ts";
import { readDue } from "../reads.ts";
import { rowsOf } from "../sql.ts";
import { Adrift, Elsewhere, type Lease } from "../store.ts";
import { carryOut, type Write } from "../writes.ts";
import { Postgres } from "./postgres.ts";

const BEAT_MS = 1000;
/** How long after its last beat a server's games may be taken, by the database's clock. */
const TERM_MS = 6000;
const NEW_TERM = `now() + interval '${TERM_MS} milliseconds'`;

const ALIVE = "SELECT name FROM servers WHERE servers.run = leases.run AND alive_until > now()";
const ENLIST = `INSERT INTO servers VALUES (?, ?, ${NEW_TERM})
  ON CONFLICT (name) DO UPDATE SET run = excluded.run, alive_until = excluded.alive_until
  WHERE servers.alive_until <= now() RETURNING 1`;
const BEAT = `UPDATE servers SET alive_until = ${NEW_TERM} WHERE run = ?
  RETURNING ARRAY(SELECT fence FROM leases WHERE leases.run = servers.run) AS fences`;
const TAKE = `INSERT INTO leases SELECT id, ?, ? FROM games WHERE id = ?
  ON CONFLICT (game) DO UPDATE SET run = excluded.run, fence = excluded.fence
  WHERE leases.run = excluded.run OR NOT EXISTS (${ALIVE}) RETURNING 1`;
const OWNER = `SELECT (${ALIVE}) AS name FROM games LEFT JOIN leases ON game = id WHERE id = ?`;
const IS_OURS = `NOT EXISTS (SELECT 1 FROM leases WHERE game = id AND leases.run <> ? AND EXISTS (${ALIVE}))`;

export interface Enlistment {
  name: string;
  /** Its term ran out, and another process has started under its name. */
  onOusted(): void;
}

/**
 * Which server owns each game. The term only says when a game may be taken. Safety rests on the fence, which is new
 * with each taking: a write locks its lease and checks the fence in its own transaction.
 */
export class Leases {
  /** Tells this process from an earlier one of the same name. */
  readonly #run = randomUUID();
  /** What to call on losing each fence. */
  readonly #held = new Map<string, () => void>();
  readonly #taking = new Set<string>();
  readonly #lifetime = new AbortController();
  /** A connection of its own, so that a queue of writes cannot cost the server its games. */
  readonly #pulse: Postgres;
  #beatAt = performance.now();
  #beating: Promise<void> | undefined;

  constructor(
    url: string,
    private readonly database: Postgres,
    private readonly enlistment: Enlistment,
  ) {
    this.#pulse = new Postgres(url, 1, TERM_MS / 2);
  }

  get isInTerm(): boolean {
    return performance.now() - this.#beatAt < TERM_MS;
  }

  /** After a crash it waits for the term of the last server of its name to run out. */
  async enlist(): Promise<void> {
    const { name } = this.enlistment;
    const latest = performance.now() + TERM_MS + BEAT_MS;
    while ((await this.#pulse.session.ask(rowsOf(ENLIST, name, this.#run))).length === 0) {
      if (performance.now() > latest) throw new Error(`a server named ${name} is running; give each its own --name`);
      await sleep(BEAT_MS / 4);
    }
    this.#beatAt = performance.now();
    this.#beating = this.#keepBeating();
  }

  async take(gameId: string, onLost: () => void): Promise<Lease | null> {
    const fence = randomUUID();
    this.#taking.add(fence);
    try {
      if (!(await this.#claim(gameId, fence))) return null;
      this.#held.set(fence, onLost);
    } finally {
      this.#taking.delete(fence);
    }
    return {
      commit: (change) => this.#write(gameId, fence, { kind: "change", change }),
      deleteGame: async () => {
        await this.#write(gameId, fence, { kind: "delete", gameId });
        this.#held.delete(fence);
      },
      release: () => this.#held.delete(fence),
    };
  }

  gamesDue(now: number, most: number): Promise<string[]> {
    return this.database.session.ask(readDue(now, most, IS_OURS, this.#run));
  }

  /** Hands every game over at once. If the database is away, the term does so. */
  async leave(): Promise<void> {
    this.#lifetime.abort();
    await this.#beating;
    await this.#pulse.session.run("DELETE FROM servers WHERE run = ?", this.#run).catch(() => {});
    await this.#pulse.close();
  }

  /** False if there is no such game. */
  async #claim(gameId: string, fence: string): Promise<boolean> {
    const { session } = this.database;
    while ((await session.ask(rowsOf(TAKE, this.#run, fence, gameId))).length === 0) {
      const [game] = await session.ask(rowsOf<{ name: string | null }>(OWNER, gameId));
      if (!game) return false;
      if (game.name === this.enlistment.name) throw new Adrift("another server has this one's name");
      if (game.name !== null) throw new Elsewhere(game.name);
    }
    return true;
  }

  async #write(gameId: string, fence: string, write: Write): Promise<void> {
    await this.database.transaction(async (session) => {
      const held = await session.ask(
        rowsOf("SELECT 1 FROM leases WHERE game = ? AND fence = ? FOR UPDATE", gameId, fence),
      );
      if (held.length === 0) throw new Adrift("another server has taken the game");
      await carryOut(session, write);
    });
  }

  async #keepBeating(): Promise<void> {
    const { signal } = this.#lifetime;
    while (await sleep(BEAT_MS, true, { signal }).catch(() => false)) {
      await this.#beat().catch((err) => {
        log.warn({ problem: err.message }, "The database did not answer");
        if (!this.isInTerm) this.#lose([...this.#held.keys()]);
      });
    }
  }

  async #beat(): Promise<void> {
    const [held, sentAt] = [[...this.#held.keys()], performance.now()];
    const [row] = await this.#pulse.session.ask(rowsOf<{ fences: string[] }>(BEAT, this.#run));
    const kept = new Set(row?.fences);
    this.#lose(held.filter((fence) => !kept.has(fence)));
    if (!row) return this.enlistment.onOusted();
    this.#beatAt = sentAt;
    // Leases that have been let go are cleared here, so that one is never left behind by a failed statement.
    const spent = [...kept].filter((fence) => !this.#held.has(fence) && !this.#taking.has(fence));
    if (spent.length > 0)
      await this.#pulse.session.run(
        "DELETE FROM leases WHERE run = ? AND fence = ANY(string_to_array(?, ' '))",
        this.#run,
        spent.join(" "),
      );
  }

  #lose(fences: string[]): void {
    for (const fence of fences) {
      this.#held.get(fence)?.();
      this.#held.delete(fence);
    }
  }
}

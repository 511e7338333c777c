import pg from "pg";
import type { Query, Session, Statement } from "../sql.ts";
import { Adrift } from "../store.ts";

/** All our tables are in it, so that the database can be shared with other programs. */
export const SCHEMA = "worlds_fable";
/** A frozen server's locks are freed after this long, which is before its games can be taken. */
const SETTINGS = `SET search_path = ${SCHEMA}; SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '5s'`;
const CONNECT_MS = 4000;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

const prepared = new Map<string, { name: string; text: string }>();

function configOf([sql, ...values]: Statement): pg.QueryConfig {
  let count = 0;
  const known = prepared.get(sql) ?? { name: `s${prepared.size}`, text: sql.replaceAll("?", () => `$${++count}`) };
  prepared.set(sql, known);
  return { ...known, values };
}

/** Only an answer from a live session says for certain that nothing was written. */
function explain(error: unknown): never {
  const isRefusal = error instanceof pg.DatabaseError && !/^(08|25P03|57P)/.test(error.code ?? "");
  throw isRefusal ? error : new Adrift((error as Error).message || "it cannot be reached", { cause: error });
}

export interface Transaction extends Session {
  ask<Answer>(query: Query<Answer>): Promise<Answer>;
  run(...statement: Statement): Promise<void>;
  exec(script: string): Promise<void>;
}

const sessionOn = (client: pg.Pool | pg.PoolClient): Transaction => ({
  ask: async ({ statement, answer }) => answer((await client.query(configOf(statement)).catch(explain)).rows),
  run: async (...statement) => void (await client.query(configOf(statement)).catch(explain)),
  exec: async (script) => void (await client.query(script).catch(explain)),
});

/** The one adapter over pg. A lost connection throws `Adrift`. */
export class Postgres {
  readonly session: Transaction;
  readonly #pool: pg.Pool;

  /** With no `answerMs`, a statement may take as long as it needs. */
  constructor(url: string, connections: number, answerMs?: number) {
    this.#pool = new pg.Pool({
      connectionString: url,
      max: connections,
      types,
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: answerMs,
      // A broken connection also fails its next statement, which is where it is dealt with.
      onConnect: (client) => client.on("error", () => {}).query(SETTINGS),
    }).on("error", () => {});
    this.session = sessionOn(this.#pool);
  }

  async transaction<T>(work: (session: Transaction) => Promise<T>, begin = "BEGIN"): Promise<T> {
    const client = await this.#pool.connect().catch(explain);
    const session = sessionOn(client);
    try {
      await session.exec(begin);
      const result = await work(session);
      await session.exec("COMMIT");
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, and needs no answer.
      client.release(true);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

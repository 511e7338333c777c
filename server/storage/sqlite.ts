import Database from "libsql";
import type { Query, Value } from "./sql.ts";

const BUSY_TIMEOUT_MS = 5000;

/** The one adapter over libsql. */
export class Sqlite {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(path: string, busyTimeoutMs = BUSY_TIMEOUT_MS) {
    this.#database = new Database(path, { timeout: busyTimeoutMs });
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(values);
  }

  /** Used for single rows too, as libsql's `get` adds a key of its own. */
  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  ask<Answer>({ statement, answer }: Query<Answer>): Answer {
    return answer(this.all(...statement));
  }

  /** libsql's own would hide a full disk behind the failure of its ROLLBACK, which SQLite has already done. */
  transaction(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } finally {
      if (this.#database.inTransaction) this.exec("ROLLBACK");
    }
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #prepared(sql: string): Database.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

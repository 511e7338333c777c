import { rowsOf } from "../sql.ts";
import { type Postgres, SCHEMA, type Transaction } from "./postgres.ts";

const GAME = "game TEXT NOT NULL REFERENCES games ON DELETE CASCADE";

/** SQLite's tables, with its `BLOB` and `rowid`, so that one SQL serves both; and who owns each game. */
const FIRST_TABLES = `
  CREATE DOMAIN blob AS TEXT;
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    format BIGINT NOT NULL,
    summaries TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    listing TEXT,
    deadline BIGINT
  );
  CREATE INDEX games_listed ON games (created_at) WHERE listing IS NOT NULL;
  CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
  CREATE TABLE seats (${GAME}, guest TEXT NOT NULL, member BIGINT NOT NULL, PRIMARY KEY (game, guest, member));
  CREATE INDEX seats_by_guest ON seats (guest);
  CREATE TABLE parts (${GAME}, name TEXT NOT NULL, checksum BIGINT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (game, name));
  CREATE TABLE commands (
    ${GAME},
    turn BIGINT NOT NULL,
    member BIGINT NOT NULL,
    id TEXT NOT NULL,
    position BIGINT NOT NULL,
    json TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (game, turn, member, id)
  );
  CREATE TABLE history (${GAME}, turn BIGINT NOT NULL, checksum BIGINT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (game, turn));
  CREATE TABLE reports (${GAME}, turn BIGINT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (game, turn));
  CREATE TABLE shelf (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    rowid BIGSERIAL UNIQUE,
    PRIMARY KEY (owner, kind, name)
  );
  CREATE TABLE servers (name TEXT PRIMARY KEY, run TEXT NOT NULL UNIQUE, alive_until TIMESTAMPTZ NOT NULL);
  CREATE TABLE leases (${GAME} PRIMARY KEY, run TEXT NOT NULL, fence TEXT NOT NULL);
  CREATE INDEX leases_by_run ON leases (run);
  CREATE TABLE version (steps BIGINT NOT NULL);
  INSERT INTO version VALUES (0);`;

/** Step N brings the tables from version N to N + 1. Add steps; never edit one that has been released. */
const STEPS = [FIRST_TABLES];

/** 0 if there are no tables. Throws if they are of a newer version. */
export async function versionOf(session: Transaction): Promise<number> {
  const made = await session.ask(rowsOf("SELECT 1 WHERE to_regclass(?) IS NOT NULL", `${SCHEMA}.version`));
  const [version] = made.length > 0 ? await session.ask(rowsOf<{ steps: number }>("SELECT steps FROM version")) : [];
  if (version && version.steps > STEPS.length) throw new Error("it was written by a newer version of World's Fable");
  return version?.steps ?? 0;
}

/** Servers that start together take turns. */
export async function makeTables(database: Postgres): Promise<void> {
  await database.transaction(async (session) => {
    const [setting] = await session.ask(rowsOf<{ server_encoding: string }>("SHOW server_encoding"));
    if (setting?.server_encoding !== "UTF8") throw new Error("its encoding must be UTF8");
    await session.run("SELECT pg_advisory_xact_lock(hashtext(?))", SCHEMA);
    const steps = STEPS.slice(await versionOf(session));
    if (steps.length === 0) return;
    await session.exec(`CREATE SCHEMA IF NOT EXISTS ${SCHEMA}; ${steps.join(";")}`);
    await session.run("UPDATE version SET steps = ?", STEPS.length);
  });
}

import { type Bytes, bufferOf, rowsOf, type Session, type Value } from "./sql.ts";

/** Copies every row from one database into another's empty tables, a game at a time. */

const GAME_TABLES = {
  games: ["id", "format", "summaries", "created_at", "listing", "deadline"],
  seats: ["game", "guest", "member"],
  parts: ["game", "name", "checksum", "json"],
  commands: ["game", "turn", "member", "id", "position", "json", "at"],
  history: ["game", "turn", "checksum", "json"],
  reports: ["game", "turn", "json"],
};
const SHELF = ["owner", "kind", "name", "json"];
const LONG_TEXTS = ["json", "summaries"];
const ROWS_AT_ONCE = 100;

type Row = Record<string, Value | Bytes>;

const selected = (columns: string[]): string =>
  columns.map((name) => (LONG_TEXTS.includes(name) ? `CAST(${name} AS BLOB) AS ${name}` : name)).join();

/** Damage may leave a NUL, which PostgreSQL cannot hold. The row's checksum still shows the damage. */
const valueIn = (row: Row, name: string): Value =>
  LONG_TEXTS.includes(name)
    ? bufferOf(row[name] as Bytes)
        .toString()
        .replaceAll("\0", "\uFFFD")
    : (row[name] as Value);

async function insert(to: Session, table: string, columns: string[], rows: Row[]): Promise<void> {
  const blanks = `(${columns.map(() => "?").join()})`;
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    const batch = rows.slice(first, first + ROWS_AT_ONCE);
    const values = batch.flatMap((row) => columns.map((name) => valueIn(row, name)));
    await to.run(`INSERT INTO ${table} (${columns.join()}) VALUES ${batch.map(() => blanks).join()}`, ...values);
  }
}

/** Gives the number of games. */
export async function copyAll(from: Session, to: Session): Promise<number> {
  const games = await from.ask(rowsOf<{ id: string }>("SELECT id FROM games"));
  for (const { id } of games)
    for (const [table, columns] of Object.entries(GAME_TABLES)) {
      const rows = await from.ask(rowsOf<Row>(`SELECT ${selected(columns)} FROM ${table} WHERE ${columns[0]} = ?`, id));
      await insert(to, table, columns, rows);
    }
  const page = `SELECT rowid, ${selected(SHELF)} FROM shelf WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`;
  for (let last: Value | undefined = 0; last !== undefined; ) {
    const rows: Row[] = await from.ask(rowsOf<Row>(page, last));
    await insert(to, "shelf", SHELF, rows);
    last = rows.at(-1)?.rowid as number | undefined;
  }
  return games.length;
}

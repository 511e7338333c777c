import { resolve } from "node:path";
import { closing, explained, openAsItIs } from "../archive/data-folder.ts";
import { readyPostgres, withPostgres } from "../archive/kept-games.ts";
import { copyAll } from "../storage/copy.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { DEFAULT_FOLDER, databaseUrl } from "../storage/place.ts";
import type { Transaction } from "../storage/postgres/postgres.ts";
import { DATABASE_FILE, openDatabase } from "../storage/schema.ts";
import { rowsOf } from "../storage/sql.ts";
import type { DataFlags } from "./games.ts";

/** Under the folder's lock, so that no move is made after its game has been copied. */
function openAlone(folder: string) {
  closing(openAsItIs(folder), () => {});
  return explained(folder, () => ({ lock: lockFolder(folder), sqlite: openDatabase(resolve(folder, DATABASE_FILE)) }));
}

/** A server that has merely been started leaves its push keys, which give way to those that browsers know. */
async function clearTheWay(session: Transaction): Promise<void> {
  await session.exec("LOCK TABLE games, shelf, servers");
  const has = async (rows: string) => (await session.ask(rowsOf(`SELECT 1 FROM ${rows} LIMIT 1`))).length > 0;
  if (await has("servers WHERE alive_until > now()"))
    throw new Error("a server is using the database at DATABASE_URL; stop it first");
  if ((await has("games")) || (await has("shelf WHERE kind <> 'vapid'")))
    throw new Error("the database at DATABASE_URL has games or libraries already; name an empty one");
  await session.run("DELETE FROM shelf");
}

export async function moveToPostgres({ data = DEFAULT_FOLDER, json }: DataFlags): Promise<void> {
  const url = databaseUrl();
  if (!url) throw new Error("set DATABASE_URL to the PostgreSQL database that the games should move to");
  const folder = resolve(data);
  const { lock, sqlite } = openAlone(folder);
  const games = await withPostgres(url, async (database) => {
    await readyPostgres(url, database);
    return database.transaction(async (session) => {
      await clearTheWay(session);
      return copyAll(sqlite, session);
    });
  });
  lock.release();
  if (json) console.log(JSON.stringify({ games }));
  else console.log(`Copied ${games} games. Serve with DATABASE_URL and no --data; ${folder} is no longer needed.`);
}

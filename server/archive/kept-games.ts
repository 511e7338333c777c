import { nameOf, type Place, unusable } from "../storage/place.ts";
import type { Postgres } from "../storage/postgres/postgres.ts";
import type { Session } from "../storage/sql.ts";
import { writeAll } from "../storage/sqlite-writes.ts";
import { Adrift } from "../storage/store.ts";
import { carryOut, type Write } from "../storage/writes.ts";
import { closing, openToRead, openToWrite, versionOf } from "./data-folder.ts";

/** How commands other than `serve` reach the games in either database, while servers may be using them. */

/** The first version of SQLite's tables kept no hall and no history. */
const FIRST_WITH_HALLS = 2;

export async function withPostgres<T>(url: string, use: (database: Postgres) => Promise<T>): Promise<T> {
  const database = new (await import("../storage/postgres/postgres.ts")).Postgres(url, 1);
  try {
    await database.session.exec("SELECT 1").catch((error) => {
      throw unusable({ url }, error);
    });
    return await use(database);
  } catch (error) {
    throw error instanceof Adrift ? unusable({ url }, error) : error;
  } finally {
    await database.close();
  }
}

export async function readyPostgres(url: string, database: Postgres): Promise<void> {
  await (await import("../storage/postgres/tables.ts")).makeTables(database).catch((error) => {
    throw unusable({ url }, error);
  });
}

/** All that `read` sees is of one instant. Nothing is made or migrated. */
export async function readGames<T>(
  place: Place,
  read: (session: Session, hasHalls: boolean) => Promise<T>,
): Promise<T> {
  if (place.url !== undefined) {
    const tables = await import("../storage/postgres/tables.ts");
    return withPostgres(place.url, (database) =>
      database.transaction(async (session) => {
        if ((await tables.versionOf(session)) === 0)
          throw new Error(`${nameOf(place)} holds no games of World's Fable`);
        return read(session, true);
      }, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
    );
  }
  const database = openToRead(place.folder);
  try {
    return await read(database, versionOf(database) >= FIRST_WITH_HALLS);
  } finally {
    database.close();
  }
}

export async function writeGames(place: Place, write: Write): Promise<void> {
  const { url } = place;
  if (url !== undefined)
    return withPostgres(url, async (database) => {
      await readyPostgres(url, database);
      await database.transaction((session) => carryOut(session, write));
    });
  const [error] = closing(openToWrite(place.folder), (database) => writeAll(database, [write]));
  if (error) throw new Error(`cannot save the game in ${place.folder}: ${error}`);
}

import { storeOver } from "../sql-store.ts";
import type { Store } from "../store.ts";
import { carryOut } from "../writes.ts";
import { type Enlistment, Leases } from "./leases.ts";
import { Postgres } from "./postgres.ts";
import { makeTables } from "./tables.ts";

/** PostgreSQL shares one sync between the transactions that commit together. */
const CONNECTIONS = 16;
const ANSWER_MS = 10_000;

export async function openPostgresStore(url: string, enlistment: Enlistment): Promise<Store> {
  const database = new Postgres(url, CONNECTIONS, ANSWER_MS);
  await makeTables(database);
  const leases = new Leases(url, database, enlistment);
  await leases.enlist();
  return {
    ...storeOver(database.session.ask, (write) => database.transaction((session) => carryOut(session, write))),
    take: (gameId, onLost) => leases.take(gameId, onLost),
    gamesDue: (now, most) => leases.gamesDue(now, most),
    isHealthy: () => leases.isInTerm,
    async close() {
      await leases.leave();
      await database.close();
    },
  };
}

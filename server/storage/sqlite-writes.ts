import type { Sqlite } from "./sqlite.ts";
import { statementsOf, type Write } from "./writes.ts";

/** Does all the writes in one transaction, and so with one sync. Gives each write's error, or null. */
export function writeAll(database: Sqlite, writes: readonly Write[]): (string | null)[] {
  try {
    database.transaction(() => {
      for (const write of writes) for (const statement of statementsOf(write)) database.run(...statement);
    });
    return writes.map(() => null);
  } catch (error) {
    // One game's failure must not fail the others that happened to share its transaction.
    return writes.length > 1 ? writes.flatMap((write) => writeAll(database, [write])) : [String(error)];
  }
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { closing } from "../../server/archive/data-folder.ts";
import { DATABASE_FILE } from "../../server/storage/schema.ts";
import { Sqlite } from "../../server/storage/sqlite.ts";
import { openSqliteStore } from "../../server/storage/sqlite-store.ts";
import { testStore } from "./store-suite.ts";

testStore(async () => {
  const folder = mkdtempSync(join(tmpdir(), "worlds-fable-"));
  const store = await openSqliteStore(folder);
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  return { store, meddle: (sql) => closing(new Sqlite(join(folder, DATABASE_FILE)), (database) => database.exec(sql)) };
});

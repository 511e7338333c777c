import { mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { openAsItIs } from "../archive/data-folder.ts";
import { readGames } from "../archive/kept-games.ts";
import { causeOf, writeWholeFile } from "../archive/whole-file.ts";
import { copyAll } from "../storage/copy.ts";
import { placeOf } from "../storage/place.ts";
import { DATABASE_FILE, openDatabase } from "../storage/schema.ts";
import type { DataFlags } from "./games.ts";

function fileAt(target: string): string {
  try {
    if (/[/\\]$/.test(target)) mkdirSync(target, { recursive: true, mode: 0o700 });
    if (!statSync(target, { throwIfNoEntry: false })?.isDirectory()) return resolve(target);
  } catch (error) {
    throw new Error(`cannot write to ${target}: ${causeOf(error as Error)}`);
  }
  return resolve(join(target, `games-${new Date().toISOString().replace(/[:.]/g, "-")}.sqlite`));
}

async function writeAt(target: string, fill: (draft: string) => unknown): Promise<string> {
  const path = fileAt(target);
  await writeWholeFile(path, fill);
  return path;
}

/** It reads in one transaction, which holds up none of a server's writes. */
function fromFolder(folder: string, target: string): Promise<string> {
  const database = openAsItIs(folder);
  return writeAt(target, (draft) => database.run("VACUUM INTO ?", draft)).finally(() => database.close());
}

/** A backup is an SQLite file wherever the games were. */
const fromPostgres = (url: string, target: string): Promise<string> =>
  readGames({ url }, (session) =>
    writeAt(target, async (draft) => {
      const copy = openDatabase(draft);
      copy.exec("PRAGMA journal_mode = OFF; BEGIN");
      await copyAll(session, copy);
      copy.exec("COMMIT");
      copy.close();
    }),
  );

export async function backUp(target: string, { data, json }: DataFlags): Promise<void> {
  const { folder, url } = placeOf(data);
  const file = await (url === undefined ? fromFolder(folder, target) : fromPostgres(url, target));
  if (json) console.log(JSON.stringify({ file, bytes: statSync(file).size }));
  else {
    console.log(`Backed up to ${file}`);
    console.log(`To restore it, copy it into an empty folder as ${DATABASE_FILE}, and serve that folder with --data.`);
  }
}

import { mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { closing, openAsItIs } from "../archive/data-folder.ts";
import { causeOf, writeWholeFile } from "../archive/whole-file.ts";
import { DATABASE_FILE } from "../storage/schema.ts";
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

export function backUp(target: string, { data, json }: DataFlags): void {
  const file = closing(openAsItIs(data), (database) => {
    const path = fileAt(target);
    // It reads in one transaction, which holds up none of a server's writes.
    writeWholeFile(path, (draft) => database.run("VACUUM INTO ?", draft));
    return path;
  });
  if (json) console.log(JSON.stringify({ file, bytes: statSync(file).size }));
  else {
    console.log(`Backed up to ${file}`);
    console.log(`To restore it, copy it into an empty folder as ${DATABASE_FILE}, and serve that folder with --data.`);
  }
}

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { openSave, UnreadableSave } from "../../shared/saves/open.ts";
import { readFolder, versionOf } from "../archive/data-folder.ts";
import { fileOf } from "../archive/file.ts";
import { writeWholeFile } from "../archive/whole-file.ts";
import { tableAround } from "../hall/create.ts";
import { turnOf } from "../hall/hall.ts";
import { readHistory, readSave } from "../storage/reads.ts";
import { openTable } from "../storage/records.ts";
import type { DataFlags } from "./games.ts";

/** The first version of the tables kept no hall and no history. */
const FIRST_WITH_HALLS = 2;

export function exportGame(id: string, path: string | undefined, { data, json }: DataFlags): void {
  const file = readFolder(data, (database) => {
    const save = readSave(database, id);
    if (!save) throw new Error(`there is no game ${id} in ${resolve(data)}; "worlds-fable games" lists the ids`);
    if (!save.isIntact) throw new UnreadableSave("damaged");
    if (versionOf(database) < FIRST_WITH_HALLS) return fileOf(tableAround(openSave(save), () => []));
    const table = openTable(save);
    return fileOf(table, readHistory(database, id, 0, turnOf(table)));
  });
  const text = `${JSON.stringify(file)}\n`;
  if (path === undefined) {
    process.stdout.write(text);
    return;
  }
  writeWholeFile(path, (draft) => writeFileSync(draft, text));
  const done = { id, file: resolve(path), turn: turnOf(file), bytes: Buffer.byteLength(text) };
  console.log(json ? JSON.stringify(done) : `Exported game ${id} to ${done.file}`);
}

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { openSave } from "../../shared/saves/open.ts";
import { fileOf } from "../archive/file.ts";
import { readGames } from "../archive/kept-games.ts";
import { writeWholeFile } from "../archive/whole-file.ts";
import { tableAround } from "../hall/create.ts";
import { turnOf } from "../hall/hall.ts";
import { nameOf, placeOf } from "../storage/place.ts";
import { readHistory, readSave } from "../storage/reads.ts";
import { openTable } from "../storage/records.ts";
import type { DataFlags } from "./games.ts";

export async function exportGame(id: string, path: string | undefined, { data, json }: DataFlags): Promise<void> {
  const place = placeOf(data);
  const file = await readGames(place, async (session, hasHalls) => {
    const save = await session.ask(readSave(id));
    if (!save) throw new Error(`there is no game ${id} in ${nameOf(place)}; "worlds-fable games" lists the ids`);
    if (!hasHalls) return fileOf(tableAround(openSave(save), () => []));
    const table = openTable(save);
    return fileOf(table, await session.ask(readHistory(id, 0, turnOf(table))));
  });
  const text = `${JSON.stringify(file)}\n`;
  if (path === undefined) {
    process.stdout.write(text);
    return;
  }
  await writeWholeFile(path, (draft) => writeFileSync(draft, text));
  const done = { id, file: resolve(path), turn: turnOf(file), bytes: Buffer.byteLength(text) };
  console.log(json ? JSON.stringify(done) : `Exported game ${id} to ${done.file}`);
}

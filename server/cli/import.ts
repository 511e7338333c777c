import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { writeGames } from "../archive/kept-games.ts";
import { causeOf } from "../archive/whole-file.ts";
import { startInspector } from "../minds/inspector.ts";
import { placeOf } from "../storage/place.ts";
import type { DataFlags } from "./games.ts";

export async function importGame(path: string, { data, json, publicUrl }: DataFlags & { publicUrl: string }) {
  // `end` is inclusive, so one byte past the limit is read: enough to refuse the file, however long it is.
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  });
  const inspector = startInspector();
  const result = await inspector.importGame({ bytes, guest: null }).finally(inspector.close);
  if (!result.ok) throw new Error(`${path} ${result.reason}`);

  const { record, links } = result.value;
  await writeGames(placeOf(data), { kind: "create", game: record });
  const members = links.map(({ path: link, ...member }) => ({ ...member, link: publicUrl + link }));
  if (json) return console.log(JSON.stringify({ id: record.gameId, members }));
  console.log(`Imported as game ${record.gameId}. Send each player their own link; it is shown only this once.`);
  for (const { name, role, link } of members) console.log(`${name}${role === "gm" ? " (GM)" : ""}: ${link}`);
}

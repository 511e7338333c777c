import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { IMPORT_LIMITS } from "../../shared/rules/npc/fultimator/limits.ts";
import { type ImportedNpc, type NpcImportResult, readFultimator } from "../../shared/rules/npc/fultimator/read.ts";
import { npcStats } from "../../shared/rules/npc/stats.ts";
import { formatTable } from "./table.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export async function readNpcFile(path: string): Promise<NpcImportResult> {
  // `end` is inclusive, so one byte past the limit is read: enough to refuse the file, however long it is.
  const bytes = await buffer(createReadStream(path, { end: IMPORT_LIMITS.bytes })).catch(
    ({ code = "", message }: NodeJS.ErrnoException) => {
      throw new Error(`cannot read ${path}: ${CAUSES[code] ?? message}`);
    },
  );
  const result = readFultimator(bytes, path);
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function warnOfSkipped({ skipped }: NpcImportResult): void {
  for (const sentence of skipped) console.error(`skipped: ${sentence}`);
}

function summaryOf({ npc }: ImportedNpc) {
  const { hp, mp, initiative, defense, magicDefense } = npcStats(npc);
  return { name: npc.name, level: npc.level, hp, mp, initiative, defense, magicDefense };
}

const HEAD = ["Name", "Level", "HP", "MP", "Initiative", "Defense", "Magic Defense"];

export async function printNpcs(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await readNpcFile(path);
  warnOfSkipped(file);
  if (json) {
    console.log(JSON.stringify(file.npcs.map((entry) => ({ ...summaryOf(entry), review: entry.review }))));
    return;
  }
  console.log(
    formatTable(
      HEAD,
      file.npcs.map((entry) => Object.values(summaryOf(entry))),
    ),
  );
  for (const { npc, review } of file.npcs) {
    if (review.length > 0) console.log(`\nTo review in ${npc.name}:`);
    for (const { subject, message, text } of review) {
      console.log(`- ${subject}: ${message}${text && `\n${text}`.replaceAll("\n", "\n    ")}`);
    }
  }
}

import type { Npc } from "../../../model/npc.ts";
import { denied, granted, type Ruling } from "../../../vocabulary/fabula/ruling.ts";
import { BadFile, Field, oneLine } from "./field.ts";
import { parseJson } from "./json.ts";
import { IMPORT_LIMITS, TOO_LARGE, TOO_MANY } from "./limits.ts";
import type { Remark } from "./remarks.ts";
import { readSheet } from "./sheet.ts";
import { isZip, openZip } from "./zip.ts";

export interface ImportedNpc {
  npc: Npc;
  review: Remark[];
}

export interface NpcImportResult {
  npcs: ImportedNpc[];
  /** A sentence for each thing in the file that is not an NPC. */
  skipped: string[];
}

/** For a caller that knows a file's size, and so need not read one that is too large. */
export const sizeFault = (size: number, fileName: string): string | null =>
  size > IMPORT_LIMITS.bytes ? `${oneLine(fileName)} ${TOO_LARGE}.` : null;

/** Puts the place before any fault that is found there. */
function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${place} ${error.message}`) : error;
  }
}

function readAll(bytes: Uint8Array, fileName: string): NpcImportResult {
  const zip = isZip(bytes) ? within(fileName, () => openZip(bytes)) : null;
  const placeOf = (name: string) => `${name} in ${fileName}`;
  const files = zip?.sheets.map(({ name, bytes }) => ({ place: placeOf(name), bytes })) ?? [{ place: fileName, bytes }];
  const skipped = zip?.others.map((name) => `${placeOf(name)} is not a .json file.`) ?? [];
  const npcs: ImportedNpc[] = [];
  const tally = { values: 0 };
  let count = 0;
  for (const { place, bytes } of files) {
    const root = new Field(within(place, () => parseJson(bytes, tally)));
    count += Array.isArray(root.value) ? root.value.length : 1;
    if (count > IMPORT_LIMITS.sheets) throw new BadFile(`${fileName} ${TOO_MANY}`);
    for (const sheet of Array.isArray(root.value) ? root.list(IMPORT_LIMITS.sheets) : [root]) {
      within(`${place}:`, () => {
        if (!sheet.isObject) sheet.expected("a JSON object");
        const type = sheet.at("dataType");
        if (type.isBlank || type.is("npc")) npcs.push(readSheet(sheet));
        else skipped.push(`${place}: ${type.path} is "${type.name("")}", not "npc".`);
      });
    }
  }
  return { npcs, skipped };
}

/** Reads a Fultimator export: one sheet, a list of them, or a zip of either. One bad sheet refuses the whole file. */
export function readFultimator(bytes: Uint8Array, fileName: string): Ruling<NpcImportResult> {
  const fault = sizeFault(bytes.length, fileName);
  if (fault) return denied(fault);
  try {
    const result = readAll(bytes, oneLine(fileName));
    if (result.npcs.length > 0) return granted(result);
    return denied([`${oneLine(fileName)} holds no NPC.`, ...result.skipped.slice(0, 1)].join(" "));
  } catch (error) {
    if (error instanceof BadFile) return denied(`${error.message}.`);
    throw error;
  }
}

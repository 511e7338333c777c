import { IMPORT_LIMITS } from "../../../shared/rules/npc/fultimator/limits.ts";
import { type NpcImportResult, readFultimator, sizeFault } from "../../../shared/rules/npc/fultimator/read.ts";
import { denied, type Ruling } from "../../../shared/vocabulary/fabula/ruling.ts";
import { IMPORT } from "./words.ts";

export interface Reading extends NpcImportResult {
  /** Why each bad file gave nothing. */
  faults: string[];
}

async function readFile(file: File): Promise<Ruling<NpcImportResult>> {
  const fault = sizeFault(file.size, file.name);
  if (fault) return denied(fault);
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer ? readFultimator(new Uint8Array(buffer), file.name) : denied(IMPORT.unreadable(file.name));
}

/** `held` is how many NPCs are under review already. */
export async function readFiles(files: File[], held: number): Promise<Reading> {
  const tooMany = { npcs: [], skipped: [], faults: [IMPORT.tooMany] };
  if (files.length > IMPORT_LIMITS.sheets) return tooMany;
  const reading: Reading = { npcs: [], skipped: [], faults: [] };
  for (const file of files) {
    const result = await readFile(file);
    if (result.ok) {
      reading.npcs.push(...result.value.npcs);
      reading.skipped.push(...result.value.skipped);
    } else reading.faults.push(result.reason);
    if (held + reading.npcs.length > IMPORT_LIMITS.sheets) return tooMany;
  }
  return reading;
}

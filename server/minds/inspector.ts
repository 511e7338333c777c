import Tinypool from "tinypool";
import { denied, type Ruling } from "../../shared/vocabulary/fabula/ruling.ts";
import type { Imported, ImportRequest } from "../archive/task.ts";
import { log } from "../log.ts";
import { Queue } from "../play/queue.ts";

/** Reads imported files one at a time, in a thread that is ended if a file takes too much time or memory. */
export interface Inspector {
  importGame(request: ImportRequest): Promise<Ruling<Imported>>;
  close(): Promise<void>;
}

const MOST_SECONDS = 30;
const MOST_MEGABYTES = 512;
const IDLE_MS = 60_000;

export function startInspector(): Inspector {
  const pool = new Tinypool({
    filename: new URL("./thinker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  // A thread that dies between files is reported here, and unheard would end the process.
  pool.on("error", (err) => log.error({ err }, "The thread for imports failed"));
  const files = new Queue();

  async function inspect(request: ImportRequest): Promise<Ruling<Imported>> {
    const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
    try {
      return await pool.run(request, { name: "importGame", signal });
    } catch (error) {
      if (signal.aborted) return denied(`could not be checked within the limit of ${MOST_SECONDS} seconds`);
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return denied(`could not be checked within the limit of ${MOST_MEGABYTES} MB of memory`);
    }
  }

  return { importGame: (request) => files.add(() => inspect(request)), close: () => pool.destroy() };
}

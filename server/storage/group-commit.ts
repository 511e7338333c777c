import { setImmediate as nextLoop } from "node:timers/promises";

/** Gathers the writes that arrive while the disk is busy, so that they share one sync. */
export class GroupCommit<Write> {
  readonly #writeAll: (writes: Write[]) => Promise<(string | null)[]>;
  #waiting: { write: Write; resolve: () => void; reject: (error: unknown) => void }[] = [];
  #flushing: Promise<void> | null = null;

  /** `writeAll` gives each write's error, or null. */
  constructor(writeAll: (writes: Write[]) => Promise<(string | null)[]>) {
    this.#writeAll = writeAll;
  }

  add(write: Write): Promise<void> {
    this.#flushing ??= this.#flush();
    return new Promise((resolve, reject) => this.#waiting.push({ write, resolve, reject }));
  }

  async idle(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    do {
      await nextLoop();
      const group = this.#waiting.splice(0);
      const errors = await this.#writeAll(group.map(({ write }) => write)).catch((error) => group.map(() => error));
      for (const [index, { resolve, reject }] of group.entries()) {
        if (errors[index] === null) resolve();
        else reject(new Error(`The write failed: ${errors[index]}`));
      }
    } while (this.#waiting.length > 0);
    this.#flushing = null;
  }
}

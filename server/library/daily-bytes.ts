const DAY_MS = 24 * 60 * 60_000;

/** What each address has sent today. A day begins with the first request after the last one ended. */
export class DailyBytes {
  readonly #spent = new Map<string, number>();
  #dayEnds = 0;

  constructor(private readonly limit: number) {}

  /** False, and nothing is counted, if it would pass the limit. Below 0, it gives bytes back. */
  spend(address: string, bytes: number, now = Date.now()): boolean {
    if (now >= this.#dayEnds) {
      this.#spent.clear();
      this.#dayEnds = now + DAY_MS;
    }
    const total = (this.#spent.get(address) ?? 0) + bytes;
    if (total > this.limit) return false;
    this.#spent.set(address, Math.max(0, total));
    return true;
  }
}

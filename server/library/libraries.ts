import { createHash } from "node:crypto";
import { canonicalText } from "../../shared/gm/library/items.ts";
import { sum } from "../../shared/kernel/counts.ts";
import {
  LIBRARY_FORMAT,
  LIBRARY_LIMITS,
  type LibraryEntry,
  type LibraryItem,
  type LibraryReceipt,
  MEGABYTE,
} from "../../shared/model/library.ts";
import { Queue } from "../play/queue.ts";
import { Refused } from "../play/refusals.ts";
import type { Shelf } from "../storage/store.ts";

const KIND = "library";

const idOf = (item: LibraryItem): string => createHash("sha256").update(canonicalText(item)).digest("hex").slice(0, 32);

function checkRoom(entries: string[]): void {
  const { items, bytes } = LIBRARY_LIMITS;
  const advice = "Nothing was added. Delete some items first.";
  if (entries.length > items) throw new Refused(`A library holds at most ${items} items. ${advice}`);
  if (sum(entries, (json) => Buffer.byteLength(json)) > bytes)
    throw new Refused(`A library holds at most ${bytes / MEGABYTE} MB. ${advice}`);
}

/** Every guest's library. A guest's writes go one at a time, so that no two can pass a limit together. */
export class Libraries {
  readonly #queues = new Map<string, Queue>();

  constructor(private readonly shelf: Shelf) {}

  /** Each `LibraryEntry` as JSON, the oldest first. */
  async list(guest: string): Promise<string[]> {
    return (await this.shelf.list(guest, KIND)).map(({ json }) => json);
  }

  /** Adds all the items that are new and drops `replaces`, in one write, or else changes nothing. */
  add(guest: string, items: readonly LibraryItem[], replaces?: string): Promise<LibraryReceipt> {
    return this.#inTurn(guest, async () => {
      const held = new Map((await this.shelf.list(guest, KIND)).map(({ name, json }) => [name, json]));
      const entries = items.map((item): LibraryEntry => ({ id: idOf(item), format: LIBRARY_FORMAT, ...item }));
      const fresh = new Map(
        entries.filter(({ id }) => !held.has(id)).map((entry) => [entry.id, JSON.stringify(entry)]),
      );
      const ids = entries.map(({ id }) => id);
      const writes: Record<string, string | null> = Object.fromEntries(fresh);
      if (replaces && !ids.includes(replaces) && held.delete(replaces)) writes[replaces] = null;
      checkRoom([...held.values(), ...fresh.values()]);
      await this.shelf.put(guest, KIND, writes);
      return { ids, added: fresh.size };
    });
  }

  remove(guest: string, id: string): Promise<void> {
    return this.#inTurn(guest, () => this.shelf.put(guest, KIND, { [id]: null }));
  }

  async #inTurn<T>(guest: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(guest) ?? new Queue();
    this.#queues.set(guest, queue);
    try {
      return await queue.add(task);
    } finally {
      if (queue.isEmpty) this.#queues.delete(guest);
    }
  }
}

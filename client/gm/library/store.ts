import { computed, signal } from "@preact/signals";
import { libraryFile } from "../../../shared/gm/library/file.ts";
import { itemName } from "../../../shared/gm/library/items.ts";
import {
  LIBRARY_FORMAT,
  type LibraryEntry,
  type LibraryItem,
  type LibraryReceipt,
} from "../../../shared/model/library.ts";
import { request } from "../../net/http.ts";
import { messageOf } from "../../pages/start-game.ts";
import { notify } from "../../store/toasts.ts";

/** Null until it has arrived. It is fetched when something first shows it. */
const held = signal<LibraryEntry[] | null>(null, { watched: () => void queueMicrotask(loadLibrary) });

export const loadProblem = signal("");

const byName = new Intl.Collator("en", { numeric: true });

/** Each list is in order of name. */
export const library = computed(() => {
  const all = (held.value ?? [])
    .filter(({ format }) => format === LIBRARY_FORMAT)
    .sort((one, other) => byName.compare(itemName(one), itemName(other)));
  return {
    isLoaded: held.value !== null,
    all,
    npcs: all.filter((entry) => entry.kind === "npc"),
    encounters: all.filter((entry) => entry.kind === "encounter"),
    maps: all.filter((entry) => entry.kind === "map"),
    /** How many items a newer server saved, which stay on the server untouched. */
    newer: (held.value?.length ?? 0) - all.length,
  };
});

let last: Promise<unknown> = Promise.resolve();

/** One at a time, so that an old list never lands on a new one, and a first visit gets one cookie. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = last.then(task, task);
  last = result;
  return result;
}

export const loadLibrary = (): Promise<void> =>
  inTurn(async () => {
    try {
      held.value = await request("GET", "/library");
      loadProblem.value = "";
    } catch (error) {
      loadProblem.value = messageOf(error);
    }
  });

interface Change {
  added: LibraryEntry[];
  removed: string | undefined;
}

function apply({ added, removed }: Change): void {
  const kept = held.peek()?.filter(({ id }) => id !== removed);
  if (kept) held.value = [...new Map([...kept, ...added].map((entry) => [entry.id, entry])).values()];
}

const otherTabs = new BroadcastChannel("library");
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => apply(data);

function announce(change: Change): void {
  apply(change);
  otherTabs.postMessage(change);
}

/** Adds all or none, and throws an Error fit to show. `replaces` is the id of an item that has been edited. */
export const addToLibrary = (items: LibraryItem[], replaces?: string): Promise<LibraryReceipt> =>
  inTurn(async () => {
    const path = replaces ? `/library?replaces=${replaces}` : "/library";
    const receipt = await request<LibraryReceipt>("POST", path, libraryFile(items));
    const added = items.map((item, index) => ({ ...item, id: receipt.ids[index] ?? "", format: LIBRARY_FORMAT }));
    announce({ added, removed: replaces });
    return receipt;
  });

function complain(error: unknown): undefined {
  notify(messageOf(error), "bad");
}

/** Resolves to the item's id. A refusal is shown as a toast. */
export const keep = (item: LibraryItem, replaces?: string): Promise<string | undefined> =>
  addToLibrary([item], replaces).then(({ ids }) => ids[0], complain);

export const discard = (id: string): Promise<void> =>
  inTurn(async () => {
    await request("DELETE", `/library/${id}`);
    announce({ added: [], removed: id });
  }).catch(complain);

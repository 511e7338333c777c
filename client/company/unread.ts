import { signal } from "@preact/signals";
import { sum } from "../../shared/kernel/counts.ts";
import { EVERYONE, type Notice, type Scroll } from "../../shared/model/hall.ts";
import { currentGameId } from "../store/connection.ts";
import { currentHall, myself } from "../store/hall.ts";

/** How far this browser has read each scroll: a thread of chat, or the notices. */
type Bookmarks = Record<string, number>;

export const NOTICES_READ = "notices";
export const NOTICES_TOLD = "told";

const storageKey = (): string => `read ${currentGameId()} ${currentHall().me}`;

/** The marks live in storage alone, so that two tabs agree. This only says when to look again. */
const revision = signal(0);
addEventListener("storage", () => revision.value++);

const stored = (): Bookmarks => JSON.parse(localStorage.getItem(storageKey()) ?? "{}");

export function bookmarkIn(name: string): number {
  revision.value;
  return stored()[name] ?? 0;
}

export const numbered = <Entry>(scroll: Scroll<Entry> = {}): [number, Entry][] =>
  Object.entries(scroll).map(([number, entry]) => [Number(number), entry]);

export const lastNumberIn = (scroll?: Scroll<unknown>): number => numbered(scroll).at(-1)?.[0] ?? 0;

export const entriesAfter = <Entry>(mark: number, scroll?: Scroll<Entry>): Entry[] =>
  numbered(scroll).flatMap(([number, entry]) => (number > mark ? [entry] : []));

export function markRead(name: string, scroll?: Scroll<unknown>): void {
  const [marks, last] = [stored(), lastNumberIn(scroll)];
  if (last <= (marks[name] ?? 0)) return;
  localStorage.setItem(storageKey(), JSON.stringify({ ...marks, [name]: last }));
  revision.value = revision.peek() + 1;
}

/** News that is still worth telling to somebody who was away when it came. */
export function isLasting(notice: Notice): boolean {
  const me = myself();
  if (!me || notice.kind === "slept") return false;
  const isByMe = notice.who === me.choices.name;
  switch (notice.kind) {
    case "nudged":
      return notice.member === me.id;
    case "handedOver":
      return notice.whom === me.choices.name;
    case "timedOut":
    case "host":
      return isByMe;
    case "paused":
      return !isByMe && currentHall().clock.pause?.at === notice.at;
    case "reclaimed":
      return true;
    case "reissued":
    case "rematch":
    case "pace":
      return !isByMe;
    default:
      return false;
  }
}

export function unreadIn(thread: string): number {
  const { chat, notices, me } = currentHall();
  // To answer, on any device, is to have read.
  const answered = numbered(chat[thread]).findLast(([, { from }]) => from === me)?.[0] ?? 0;
  const lines = entriesAfter(Math.max(answered, bookmarkIn(thread)), chat[thread]);
  const news = thread === EVERYONE ? entriesAfter(bookmarkIn(NOTICES_READ), notices).filter(isLasting) : [];
  return lines.length + news.length;
}

export const allUnread = (): number => sum([...new Set([EVERYONE, ...Object.keys(currentHall().chat)])], unreadIn);

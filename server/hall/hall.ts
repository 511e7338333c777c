import type { Game } from "../../shared/model/game.ts";
import type {
  ChatLine,
  Choices,
  Clock,
  LinkKind,
  News,
  Notice,
  Pace,
  Pin,
  Plan,
  Role,
  Scroll,
} from "../../shared/model/hall.ts";
import { KEPT } from "../limits.ts";
import { Refused } from "../play/refusals.ts";

/** A game with the people around it. Like a game it is never changed in place, so the same object means no change. */
export interface Table {
  hall: Hall;
  /** Null in the lobby. */
  game: Game | null;
  chat: Record<string, Scroll<ChatLine>>;
}

export interface Hall {
  kind: "solo" | "hosted";
  host: number;
  members: Member[];
  nextMemberId: number;
  plan: Plan;
  pace: Pace;
  clock: Clock;
  /** The turn for which the clock was last set. */
  clockTurn: number;
  /** The last turn in which a person did anything, while a timer ran. */
  stirredIn: number;
  gmEndedIn: number;
  isListed: boolean;
  takesLatecomers: boolean;
  /** Its secrets have left in an export or a replay, so it cannot be played on. */
  isDisclosed: boolean;
  keys: Key[];
  /** Grows with each revocation, so that no link is ever made twice. */
  keyEpoch: number;
  /** Guests who were removed, or who left a game under way and know that seat's secrets. */
  barred: string[];
  notices: Scroll<Notice>;
  pins: Pin[];
  rematch: string | null;
}

export interface Member {
  id: number;
  role: Role;
  choices: Choices;
  seat: number | null;
  /** The browsers that may act as this member. */
  guests: string[];
  /** Turns in a row in which others played and this god did not. */
  misses: number;
  isHeld: boolean;
  bankMs: number;
  /** The last turn in which they did anything, while a timer ran. */
  actedIn: number;
  nudgedAt: number;
}

/** A link, known by the hash of its token. */
export interface Key {
  kind: LinkKind;
  hash: string;
  maker: string;
  epoch: number;
  /** Whose seat a seat link opens. */
  member: number | null;
}

/** Who gave an order, and from which browser. */
export interface Sender {
  member: number;
  guest: string;
}

export const turnOf = ({ game }: Table): number => game?.world.board.turn ?? 0;

export const godsOf = ({ members }: Hall): Member[] => members.filter(({ role }) => role === "god");

export const gmOf = ({ members }: Hall): Member | undefined => members.find(({ role }) => role === "gm");

export const membersOn = ({ members }: Hall, guest: string): Member[] =>
  members.filter(({ guests }) => guests.includes(guest));

export const isSeated = (hall: Hall, { member, guest }: Sender): boolean =>
  hall.members.some(({ id, guests }) => id === member && guests.includes(guest));

export function memberOf({ members }: Hall, id: number): Member {
  const member = members.find((candidate) => candidate.id === id);
  if (!member) throw new Refused("That player is no longer in this game.");
  return member;
}

export const withHall = (table: Table, changes: Partial<Hall>): Table => ({
  ...table,
  hall: { ...table.hall, ...changes },
});

export const withClock = (table: Table, changes: Partial<Clock>): Table =>
  withHall(table, { clock: { ...table.hall.clock, ...changes } });

export const withMember = (table: Table, id: number, changes: Partial<Member>): Table =>
  withHall(table, {
    members: table.hall.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
  });

export function appended<Entry>(scroll: Scroll<Entry>, entry: Entry, kept: number): Scroll<Entry> {
  const entries = Object.entries(scroll);
  const number = Number(entries.at(-1)?.[0] ?? 0) + 1;
  return Object.fromEntries([...entries, [number, entry]].slice(-kept));
}

export const announce = (table: Table, news: News, at: number): Table =>
  withHall(table, { notices: appended(table.hall.notices, { ...news, at, turn: turnOf(table) }, KEPT.notices) });

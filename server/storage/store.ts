import type { Leaf } from "../../shared/model/fable.ts";
import type { Listing } from "../../shared/model/hall.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import type { Parts, Save } from "../../shared/saves/parts.ts";

/** Where games are kept. A write is whole or absent, and is on the disk once its promise resolves. */
export interface Store {
  createGame(game: NewGame): Promise<void>;
  /**
   * Makes this process the game's one owner, or throws `Elsewhere`. Read the save only after this. It may be null if
   * there is no such game. `onLost` is called if the game may have passed to another.
   */
  take(gameId: string, onLost: () => void): Promise<Lease | null>;
  /** For a game that cannot be opened: takes it off one guest's list, and deletes it when it is on nobody's. */
  forget(gameId: string, guest: string): Promise<void>;
  /** Throws `UnreadableSave` if a part fails its checksum. */
  loadSave(gameId: string): Promise<Save | null>;
  /** The turns from `from`, and before `until`. */
  loadHistory(gameId: string, from: number, until: number): Promise<Leaf[]>;
  /** The orders applied in one turn. */
  commandsOf(gameId: string, turn: number): Promise<Pick<LoggedCommand, "member" | "id">[]>;
  hasCommand(gameId: string, turn: number, member: number, id: string): Promise<boolean>;
  isSeated(gameId: string, guest: string): Promise<boolean>;
  countGames(guest: string): Promise<number>;
  /** The latest played first. */
  listGames(guest: string): Promise<GameSummary[]>;
  /** The newest first. */
  listLobbies(): Promise<Listing[]>;
  /** The longest overdue first, of those that no other server owns. */
  gamesDue(now: number, most: number): Promise<string[]>;
  /** What belongs to a guest or to the server, and to no one game. */
  shelf: Shelf;
  isHealthy(): boolean;
  close(): Promise<void>;
}

/** The right to change one game. */
export interface Lease {
  commit(change: Change): Promise<void>;
  deleteGame(): Promise<void>;
  release(): void;
}

/** Another server owns the game. */
export class Elsewhere extends Error {
  constructor(readonly server: string) {
    super(`The game is at the server ${server}`);
  }
}

/** The database is out of reach or the lease is gone. A write may or may not have landed. */
export class Adrift extends Error {}

/** JSON under an owner, a kind and a name. */
export interface Shelf {
  /** The oldest first. */
  list(owner: string, kind: string): Promise<{ name: string; json: string }[]>;
  /** In one write. Null removes a name. */
  put(owner: string, kind: string, items: Record<string, string | null>): Promise<void>;
  /** Does nothing if the name is taken. */
  putOnce(owner: string, kind: string, name: string, json: string): Promise<void>;
}

export type MemberSummary = Omit<GameSummary, "id" | "updatedAt">;

/** What lists and the alarm need, kept beside the save so that they never have to open one. */
export interface Heading {
  format: number;
  /** By member. */
  summaries: Record<number, MemberSummary>;
  listing: Omit<Listing, "id"> | null;
  deadline: number | null;
}

export interface Seating {
  member: number;
  guest: string;
}

export interface NewGame {
  gameId: string;
  at: number;
  heading: Heading;
  parts: Parts;
  seating: Seating[];
  history: StoredLeaf[];
}

/** One turn of a game's history. It is written once, and is no part of the save. */
export interface StoredLeaf {
  turn: number;
  json: string;
}

export interface LoggedCommand {
  turn: number;
  /** Its place in the turn, from 0. */
  position: number;
  member: number;
  id: string;
  json: string;
  at: number;
}

/** One order, request or deadline, and all that came of it. What is null has not changed. */
export interface Change {
  gameId: string;
  command: LoggedCommand | null;
  parts: Parts;
  droppedParts: string[];
  heading: Heading | null;
  seating: Seating[] | null;
  history: StoredLeaf[];
}

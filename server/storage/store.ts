import type { GameSummary } from "../../shared/model/protocol.ts";
import type { Parts, Save } from "../../shared/saves/parts.ts";

/** Where games are kept. A write is whole or absent, and is on the disk once its promise resolves. */
export interface Store {
  createGame(game: NewGame): Promise<void>;
  commit(change: Change): Promise<void>;
  deleteGame(gameId: string): Promise<void>;
  /** Throws `UnreadableSave` if a part fails its checksum. */
  loadSave(gameId: string): Promise<Save | null>;
  /** The commands applied in one turn, in order. */
  commandsOf(gameId: string, turn: number): Promise<LoggedCommand[]>;
  seatOf(gameId: string, guest: string): Promise<number | null>;
  /** The latest played first. */
  listGames(guest: string): Promise<GameSummary[]>;
  close(): Promise<void>;
}

/** What a list of games shows, kept beside the save so that listing never has to open one. */
export type SeatSummary = Omit<GameSummary, "id" | "updatedAt">;

export interface Heading {
  format: number;
  /** By seat. */
  summaries: SeatSummary[];
}

export interface NewGame {
  gameId: string;
  at: number;
  heading: Heading;
  parts: Parts;
  /** By seat; null for an AI. */
  guests: readonly (string | null)[];
}

export interface LoggedCommand {
  turn: number;
  /** Its place in the turn, from 0. */
  position: number;
  seat: number;
  id: string;
  json: string;
  at: number;
}

/** One command and all that came of it. */
export interface Change {
  gameId: string;
  command: LoggedCommand;
  parts: Parts;
  /** Set when the world changed. */
  heading: Heading | null;
  /** When the command closed its turn, every seat's report of it as JSON, kept for replays. */
  reports: string | null;
}

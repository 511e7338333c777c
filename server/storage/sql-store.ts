import * as reads from "./reads.ts";
import type { Query } from "./sql.ts";
import type { Store } from "./store.ts";
import type { Write } from "./writes.ts";

type Ownership = "take" | "gamesDue" | "isHealthy" | "close";

/** All of a store that is the same on both databases. */
export const storeOver = (
  ask: <Answer>(query: Query<Answer>) => Promise<Answer>,
  write: (write: Write) => Promise<void>,
): Omit<Store, Ownership> => ({
  createGame: (game) => write({ kind: "create", game }),
  forget: (gameId, guest) => write({ kind: "forget", gameId, guest }),
  loadSave: (gameId) => ask(reads.readSave(gameId)),
  loadHistory: (gameId, from, until) => ask(reads.readHistory(gameId, from, until)),
  commandsOf: (gameId, turn) => ask(reads.readCommands(gameId, turn)),
  hasCommand: (gameId, turn, member, id) => ask(reads.hasCommand(gameId, turn, member, id)),
  isSeated: (gameId, guest) => ask(reads.isSeated(gameId, guest)),
  countGames: (guest) => ask(reads.countGames(guest)),
  listGames: (guest) => ask(reads.readSummaries(guest)),
  listLobbies: () => ask(reads.readListings()),
  shelf: {
    list: (owner, kind) => ask(reads.readShelf(owner, kind)),
    put: (owner, shelf, items) => write({ kind: "shelve", owner, shelf, items }),
    putOnce: (owner, shelf, name, json) => write({ kind: "shelveOnce", owner, shelf, name, json }),
  },
});

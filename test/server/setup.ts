import { afterAll, beforeAll } from "vitest";
import { newGuest, type ServerOptions, startServer, type TestServer } from "../support/server.ts";
import { newGame } from "./games.ts";
import { openTab } from "./tab.ts";

/** One server for a whole file of tests. The object is filled in before the first of them. */
export function useServer(options?: ServerOptions): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => void Object.assign(server, await startServer(options)), 60_000);
  afterAll(() => server.stop());
  return server;
}

/** Plants a game and opens a tab on each human seat. `guest` and `tab` are the first seat's. */
export async function sitDown(server: TestServer, game = newGame()) {
  const guests = game.world.board.standings.filter(({ ai }) => ai === null).map(newGuest);
  const id = server.plant(game, ...guests);
  const tabs = await Promise.all(guests.map((guest) => openTab(server, guest, id)));
  return { game, id, guests, tabs, guest: guests[0], tab: tabs[0] };
}

export const loggedIds = (server: TestServer, gameId: string): string[] =>
  server
    .withDatabase((database) => database.all("SELECT id FROM commands WHERE game = ? ORDER BY turn, position", gameId))
    .map(({ id }) => id);

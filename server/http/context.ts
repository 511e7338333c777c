import type { Server } from "node:http";
import type { Request, RequestHandler, Response } from "express";
import { rateLimit } from "express-rate-limit";
import type { Table } from "../hall/hall.ts";
import { recognise } from "../identity/guest.ts";
import { MAX_GAMES_PER_GUEST } from "../limits.ts";
import type { Minds } from "../minds/minds.ts";
import type { Games } from "../play/games.ts";
import { noSuchGame, Refused } from "../play/refusals.ts";
import type { Push } from "../push/push.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Cluster, ServerOptions } from "../start.ts";
import { newGameRecord } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { HttpError } from "./errors.ts";

/** What the routes work with, and the checks that several of them make. */
export interface Context {
  store: Store;
  minds: Minds;
  games: Games;
  rooms: Rooms;
  push: Push;
  server: Server;
  options: ServerOptions;
  cluster: Cluster | undefined;
}

export type GameRequest = Request<{ id: string }>;

const PERIODS = {
  minute: { windowMs: 60_000, advice: "Too many requests. Wait a minute and try again." },
  day: { windowMs: 24 * 60 * 60_000, advice: "Too many new games from your address today. Try again tomorrow." },
};

/** Counts the requests of each address, over all the servers that share a Redis. */
export const limitPer = (
  { options, cluster }: Context,
  name: string,
  period: keyof typeof PERIODS,
  limit: number,
): RequestHandler =>
  rateLimit({
    windowMs: PERIODS[period].windowMs,
    limit: limit * options.rateScale,
    store: cluster?.presence?.counter(`${name}:${period}`),
    // Its checks print a stack trace when any client sends a forwarding header.
    validate: false,
    handler: (_request, _response, next) => next(new HttpError(429, PERIODS[period].advice)),
  });

/** The guest who asks, if they have a seat in the game. Its save is not opened for anyone else. */
export async function seatedGuest({ store }: Context, request: GameRequest, response: Response): Promise<string> {
  const guest = recognise(request, response);
  const { id } = request.params;
  if (!guest || !/^\w+$/.test(id) || !(await store.isSeated(id, guest))) throw noSuchGame();
  return guest;
}

export async function checkGameCount({ store }: Context, guest: string): Promise<void> {
  if ((await store.countGames(guest)) >= MAX_GAMES_PER_GUEST)
    throw new Refused(`You have ${MAX_GAMES_PER_GUEST} games. Delete one to begin another.`);
}

/** Gives its id. */
export async function saveNewGame({ store }: Context, table: Table): Promise<string> {
  const record = newGameRecord(table);
  await store.createGame(record);
  return record.gameId;
}

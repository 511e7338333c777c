import { randomBytes } from "node:crypto";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import { rateLimit } from "express-rate-limit";
import { createGame } from "../../shared/engine/create.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { recognise, recogniseOrWelcome } from "../identity/guest.ts";
import { isCrossSite } from "../identity/same-site.ts";
import { MAX_BODY_BYTES, MAX_GAMES_PER_GUEST, RATES } from "../limits.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { newGameRecord } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { HttpError } from "./errors.ts";

const soloOptionsSchema = gameOptionsSchema.refine(({ gods }) => gods.filter(({ ai }) => ai === null).length === 1, {
  path: ["gods"],
  message: "Exactly one god must be yours, and the rest AI",
});

const GAME_ID = /^[0-9a-f]{16}$/;

const random128Bits = (): string => randomBytes(16).toString("hex");

/** Somebody else's game gets the same answer as none, so that ids cannot be probed. */
const noSuchGame = () => new HttpError(404, "There is no such game, or it was begun in another browser.");

const perMinute = (limit: number): RequestHandler =>
  rateLimit({
    windowMs: 60_000,
    limit,
    // Its checks print a stack trace when any client sends a forwarding header.
    validate: false,
    handler: (_request, _response, next) => next(new HttpError(429, "Too many requests. Wait a minute and try again.")),
  });

export function api(store: Store, rooms: Rooms, rateScale: number): Router {
  async function ownSeat(request: Request<{ id: string }>, response: Response): Promise<number> {
    const guest = recognise(request, response);
    const { id } = request.params;
    const seat = guest && GAME_ID.test(id) ? await store.seatOf(id, guest) : null;
    if (seat === null) throw noSuchGame();
    return seat;
  }

  const router = Router();
  router.use((request, response, next) => {
    if (isCrossSite(request)) throw new HttpError(403, "Requests from other sites are refused.");
    response.set("Cache-Control", "no-store");
    next();
  });
  router.use(perMinute(RATES.requestsPerAddressPerMinute * rateScale));

  router.get("/games", async (request, response) => {
    const guest = recognise(request, response);
    response.json(guest ? await store.listGames(guest) : []);
  });

  const newGameGuards = [
    perMinute(RATES.newGamesPerAddressPerMinute * rateScale),
    express.json({ limit: MAX_BODY_BYTES }),
  ];
  router.post("/games", ...newGameGuards, async (request, response) => {
    const { seed = random128Bits(), ...options } = soloOptionsSchema.parse(request.body);
    const guest = recogniseOrWelcome(request, response);
    if ((await store.listGames(guest)).length >= MAX_GAMES_PER_GUEST)
      throw new HttpError(409, `You have ${MAX_GAMES_PER_GUEST} games. Delete one to begin another.`);
    const guests = options.gods.map(({ ai }) => (ai === null ? guest : null));
    const record = newGameRecord(createGame(options, seed, random128Bits()), guests);
    await store.createGame(record);
    response.status(201).json({ id: record.gameId });
  });

  router.post("/games/:id/join", async (request, response) => {
    const reservation = await rooms.reserveSeat(request.params.id, await ownSeat(request, response));
    if (!reservation) throw noSuchGame();
    response.json(reservation);
  });

  router.delete("/games/:id", async (request, response) => {
    await ownSeat(request, response);
    await rooms.deleteGame(request.params.id);
    response.status(204).end();
  });

  router.use(() => {
    throw new HttpError(404, "The API has no such address.");
  });
  return router;
}

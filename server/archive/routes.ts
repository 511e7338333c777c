import express, { type ErrorRequestHandler, type RequestHandler, Router } from "express";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { membersOn, turnOf } from "../hall/hall.ts";
import { type Context, checkGameCount, limitPer, seatedGuest } from "../http/context.ts";
import { HttpError } from "../http/errors.ts";
import { recogniseOrWelcome } from "../identity/guest.ts";
import { RATES } from "../limits.ts";
import { noSuchGame } from "../play/refusals.ts";
import { disclose, fileFor } from "./disclose.ts";
import type { GameFile } from "./file.ts";

/** Each is held in memory until its turn to be read. */
const MOST_WAITING = 8;

const explainSize: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error.type === "entity.too.large" ? new HttpError(413, `This file ${FILE_TOO_LARGE}.`) : error);

export function archiveRoutes(context: Context): Router {
  const { store, minds, games } = context;
  const router = Router();
  let waiting = 0;

  const takeFile: RequestHandler = async (request, response) => {
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    if (waiting >= MOST_WAITING) throw new HttpError(429, "Too many games are being imported. Try again in a minute.");
    waiting++;
    const bytes = request.body ?? new Uint8Array();
    const result = await minds.importGame({ bytes, guest }).finally(() => waiting--);
    if (!result.ok) throw new HttpError(400, `This file ${result.reason}.`);
    await store.createGame(result.value.record);
    response.status(201).json({ id: result.value.record.gameId });
  };

  router.post(
    "/imports",
    limitPer(context, "imports", "minute", RATES.importsPerAddressPerMinute),
    express.raw({ type: () => true, limit: MAX_FILE_BYTES, inflate: false }),
    explainSize,
    takeFile,
  );

  // A POST, as it can change the game. The file is sent only once that change is saved.
  router.post("/games/:id/export", async (request, response) => {
    const guest = await seatedGuest(context, request, response);
    let file: GameFile | undefined;
    await games.use(request.params.id, (live) =>
      live.update(async (start) => {
        const own = membersOn(start.hall, guest);
        const me = own.find(({ role }) => role === "gm") ?? own[0];
        if (!me) throw noSuchGame();
        const table = disclose(start);
        file = fileFor(table, me, await store.loadHistory(live.id, 0, turnOf(table)));
        return table;
      }),
    );
    response.json(file);
  });
  return router;
}

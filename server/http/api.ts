import express, { Router } from "express";
import { archiveRoutes } from "../archive/routes.ts";
import { sendToOwner } from "../cluster/routing.ts";
import { fableRoutes } from "../fable/routes.ts";
import { isCrossSite } from "../identity/same-site.ts";
import { MAX_BODY_BYTES, RATES } from "../limits.ts";
import { type Context, limitPer } from "./context.ts";
import { doorRoutes } from "./door-routes.ts";
import { HttpError } from "./errors.ts";
import { gameRoutes } from "./game-routes.ts";
import { libraryRoutes } from "./library-routes.ts";
import { pushRoutes } from "./push-routes.ts";
import { reachOf } from "./reach.ts";

export function api(context: Context): Router {
  const router = Router();
  router.use((request, response, next) => {
    if (isCrossSite(request)) throw new HttpError(403, "Requests from other sites are refused.");
    response.set("Cache-Control", "no-store");
    next();
  });
  router.use(limitPer(context, "requests", "minute", RATES.requestsPerAddressPerMinute));
  router.post(
    ["/games", "/lobbies", "/games/:id/rematch", "/games/:id/again", "/imports"],
    limitPer(context, "games", "minute", RATES.newGamesPerAddressPerMinute),
    limitPer(context, "games", "day", RATES.newGamesPerAddressPerDay),
  );
  router.use(archiveRoutes(context), libraryRoutes(context));
  // A route that takes a larger body goes above this line, with a parser of its own.
  router.use(express.json({ limit: MAX_BODY_BYTES }));
  router.use(gameRoutes(context), doorRoutes(context), fableRoutes(context), pushRoutes(context));
  router.get("/reach", (request, response) => void response.json(reachOf(context, request)));
  router.use(() => {
    throw new HttpError(404, "The API has no such address.");
  });
  router.use(sendToOwner);
  return router;
}

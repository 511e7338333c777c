import type { ErrorRequestHandler, RequestHandler } from "express";
import { HttpError } from "../http/errors.ts";
import { Elsewhere } from "../storage/store.ts";

/** A request for another server's game is redirected to a path that the proxy routes there, so no server relays. */

export const NAMED_API = "/server/:name/api";

export const sendToOwner: ErrorRequestHandler = (error, request, response, next) =>
  error instanceof Elsewhere ? response.redirect(307, `/server/${error.server}/api${request.url}`) : next(error);

/** A proxy that routes wrongly would otherwise send the browser round in circles. */
export const answerOnlyAs =
  (name: string): RequestHandler =>
  (request, _response, next) => {
    if (request.params.name !== name) throw new HttpError(502, "The proxy sent this request to the wrong server.");
    next();
  };

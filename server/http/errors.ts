import type { ErrorRequestHandler } from "express";
import * as z from "zod";
import type { ApiError } from "../../shared/model/protocol.ts";
import { UnreadableSave } from "../../shared/saves/open.ts";
import { describeIssue } from "../describe-issue.ts";
import { log } from "../log.ts";
import { Refused } from "../play/refusals.ts";
import { Adrift } from "../storage/store.ts";

/** Its message is fit to show a player. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** How Express and its body parser say that a request was at fault. */
const badRequest = z.object({ status: z.int().min(400).max(499), message: z.string() });

const STATUSES: Record<string, number> = { noSuchGame: 404, tooFast: 429 };

function explain(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof z.ZodError) return new HttpError(400, describeIssue(error));
  if (error instanceof Refused) return new HttpError(STATUSES[error.code] ?? 409, error.message);
  if (error instanceof Adrift)
    return new HttpError(503, "The server cannot reach its database. Try again in a moment.");
  const { data: bad } = badRequest.safeParse(error);
  if (bad) return new HttpError(bad.status, `The server cannot read that request: ${bad.message}`);
  log.error({ err: error }, "A request failed");
  if (error instanceof UnreadableSave) return new HttpError(409, error.message);
  return new HttpError(500, "The server could not do that. Its log says why.");
}

export const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  if (response.headersSent) return void response.destroy();
  const { status, message } = explain(error);
  response.status(status).json({ message } satisfies ApiError);
};

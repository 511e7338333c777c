import { createHash, randomBytes } from "node:crypto";
import { parse } from "cookie";
import type { Request, Response } from "express";

/** A guest is whoever holds a random token. The server keeps only its hash, so a leaked database opens no game. */

export const GUEST_COOKIE = "fable_guest";

const TOKEN_PATTERN = /^[\w-]{43}$/;
/** The longest that browsers will keep a cookie. */
const LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

export const newToken = (): string => randomBytes(32).toString("base64url");

export const guestFor = (token: string): string => createHash("sha256").update(token).digest("hex");

export function cookieTokenOf(request: Request): string | null {
  const token = parse(request.headers.cookie ?? "")[GUEST_COOKIE];
  return token && TOKEN_PATTERN.test(token) ? token : null;
}

/** The guest who asks, whose cookie is renewed; null for a stranger. */
export function recognise(request: Request, response: Response): string | null {
  const token = cookieTokenOf(request);
  return token && admit(request, response, token);
}

export const recogniseOrWelcome = (request: Request, response: Response): string =>
  recognise(request, response) ?? admit(request, response, newToken());

function admit({ secure }: Request, response: Response, token: string): string {
  response.cookie(GUEST_COOKIE, token, { httpOnly: true, sameSite: "lax", secure, maxAge: LIFETIME_MS });
  return guestFor(token);
}

import type { Verdict } from "../../shared/model/protocol.ts";

const refusal = (code: string, message: string): Verdict => ({ ok: false, code, message });

/** The server's own reasons to refuse a message, as opposed to the rules'. */

export const STALE = refusal("stale", "That order was for another turn, so nothing was done.");
export const TOO_FAST = refusal("tooFast", "Too many orders at once. Wait a moment and try again.");
export const TOO_MANY = refusal("tooFast", "You have given too many orders in this turn. End it to give more.");
export const ONLY_WATCHING = refusal("refused", "A spectator can only watch.");
export const NOT_SAVED = refusal("notSaved", "The server could not save that, so nothing was done. Is its disk full?");
export const FAULT = refusal("fault", "That ran into a bug in the game, so nothing was done.");

export const malformed = (detail: string): Verdict => refusal("malformed", `The server cannot read that: ${detail}`);

/** Thrown to refuse an order or a request. Its message is fit to show a player. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly code = "refused",
  ) {
    super(message);
  }
}

/** Somebody else's game gets the same answer as none, so that ids cannot be probed. */
export const noSuchGame = () =>
  new Refused("There is no such game, or this browser has no seat in it. A seat link opens it here.", "noSuchGame");

export const deadLink = () =>
  new Refused("This link is incomplete, or has been revoked. Ask for a new one.", "noSuchGame");

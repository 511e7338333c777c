import type { Verdict } from "../../shared/model/protocol.ts";

const refusal = (code: string, message: string): Verdict => ({ ok: false, code, message });

/** The server's own reasons to refuse a message, as opposed to the rules'. */

export const STALE = refusal("stale", "That order was for another turn, so nothing was done.");
export const TOO_FAST = refusal("tooFast", "Too many orders at once. Wait a moment and try again.");
export const NOT_SAVED = refusal("notSaved", "The server could not save that, so nothing was done. Is its disk full?");
export const FAULT = refusal("fault", "That ran into a bug in the game, so nothing was done.");

export const malformed = (detail: string): Verdict => refusal("malformed", `The server cannot read that: ${detail}`);

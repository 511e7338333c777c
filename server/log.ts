import pino from "pino";

/** JSON lines on stderr, so that no text a player wrote can pass for a line of its own. */
export const log = pino({ base: null, level: "warn" }, process.stderr);

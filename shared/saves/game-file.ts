/** What the page and the server both know of a game's file. */

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 8 * MEGABYTE;
export const FILE_TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`;

export interface Company {
  kind: "solo" | "hosted";
  members: number;
  hasStarted: boolean;
  isOver: boolean;
}

/**
 * A file holds the whole map and the dice to come, so it leaves only where that can never again be turned on another
 * person. `goesSolo` and `staysOver` are what the game must give up for it. Gods who share a browser count as other
 * people, as each of their seats can be handed on by link.
 */
export type ExportTerms = "free" | "goesSolo" | "staysOver" | "notStarted" | "notOver";

export function exportTerms({ kind, members, hasStarted, isOver }: Company): ExportTerms {
  if (!hasStarted) return "notStarted";
  if (members === 1) return kind === "solo" ? "free" : "goesSolo";
  return isOver ? "staysOver" : "notOver";
}

export const EXPORT_REFUSALS: Partial<Record<ExportTerms, string>> = {
  notStarted: "The game has not started, so there is nothing to export.",
  notOver: "The file would show the other players' secrets. You can export this game once it is over.",
};

import type { Outlook } from "../advice/outlook.ts";
import type { View } from "../model/game.ts";
import { type Command, check } from "../rules/commands.ts";

export interface Move {
  command: Command;
}

/** Gives a legal command if it sees one worth sending. Every adviser of the player's is also a tactic. */
export type Tactic = (outlook: Outlook) => Move | null;

export const attempt = (view: View, command: Command): Move | null => (check(view, command).ok ? { command } : null);

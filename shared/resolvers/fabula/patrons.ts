import { best } from "../../kernel/counts.ts";
import { combatantIn } from "./stats.ts";
import type { Combatant, Conflict } from "./types.ts";

// The heroes' side may belong to several patrons. Each commands its own fighters and spends its own Power.

export const NO_PATRON = -1;

export const fightersOf = (conflict: Conflict, patron: number): Combatant[] =>
  conflict.combatants.filter((one) => one.side === "heroes" && one.patron === patron);

/** The patrons whose choice the conflict waits for. */
export function patronsAsked(conflict: Conflict): number[] {
  const { prompt } = conflict;
  if (prompt?.side !== "heroes") return [];
  const asked = prompt.kind === "turn" ? prompt.ready : [prompt.actor];
  return [...new Set(asked.map((id) => combatantIn(conflict, id).patron))];
}

/** Patrons take turns, and another leads each round, so that it never matters who clicks first. */
export function nextPatronsOf(ready: Combatant[], round: number): Combatant[] {
  if (ready.every(({ patron }) => patron === ready[0]?.patron)) return ready;
  const groups = [...new Set(ready.map(({ patron }) => patron))].map((patron) =>
    ready.filter((one) => one.patron === patron),
  );
  const lead = Math.max(0, round - 1) % groups.length;
  return best([...groups.slice(lead), ...groups.slice(0, lead)], ({ length }) => length) ?? ready;
}

import { livingSeats, record } from "../../shared/gm/record.ts";
import { hasGm } from "../../shared/gm/seat.ts";
import type { HallCommand } from "../../shared/rules/hall-commands.ts";
import type { Table } from "../hall/hall.ts";

const SENTENCES: Partial<Record<HallCommand["type"], string>> = {
  pause: "Paused the timer.",
  resume: "Resumed the timer.",
  extend: "Extended the timer.",
  pace: "Changed the timer.",
  closeTurn: "Closed the turn.",
};

/** What a GM does to the clock is announced by the hall, and stands in their log with their other acts. */
export function logClockAct(before: Table, after: Table, { type }: HallCommand): Table {
  const [text, game] = [SENTENCES[type], after.game];
  if (!text || !game || !hasGm(game) || after === before) return after;
  return { ...after, game: record(game, { text, heardBy: livingSeats(game) }) };
}

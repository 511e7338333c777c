import { applyCommand } from "../../shared/engine/apply.ts";
import { applyGmCommand } from "../../shared/gm/commands.ts";
import type { Order } from "../../shared/gm/orders.ts";
import { welcomeGm } from "../../shared/gm/waiting.ts";
import type { Game } from "../../shared/model/game.ts";
import type { Result } from "../../shared/model/result.ts";
import { stir } from "../hall/clock.ts";
import { applyHallCommand, type Occasion, TURN_BOUND } from "../hall/commands.ts";
import { memberOf, type Table, withClock } from "../hall/hall.ts";
import { logClockAct } from "./clock-log.ts";
import { Refused } from "./refusals.ts";

export const isTurnBound = (order: Order): boolean => order.kind !== "hall" || TURN_BOUND.includes(order.command.type);

/** Throws `Refused`, or gives the table after one member's order. */
export async function obey(start: Table, order: Order, occasion: Occasion): Promise<Table> {
  const { seat, role, id } = memberOf(start.hall, occasion.sender.member);
  const stirred = stir(start, id, occasion.now);
  const table = role === "gm" ? heedGm(stirred) : stirred;
  if (order.kind === "hall") {
    const after = await applyHallCommand(table, order.command, occasion);
    return role === "gm" ? logClockAct(table, after, order.command) : after;
  }
  if (!table.game) throw new Refused("The game has not started.");
  if (order.kind === "gm") {
    if (role !== "gm") throw new Refused("Only the GM can do that.");
    return played(table, applyGmCommand(table.game, order.command));
  }
  if (seat === null) throw new Refused("The GM has no people to command.");
  if (order.command.type === "playOn" && table.hall.isDisclosed)
    throw new Refused("This game has been exported or replayed with its secrets, so it cannot go on.");
  return played(table, applyCommand(table.game, seat, order.command));
}

/** The gods' patience starts afresh with each thing that the GM does, and the game stops standing in for them. */
function heedGm(start: Table): Table {
  const table = start.hall.clock.gmUntil === null ? start : withClock(start, { gmUntil: null });
  return table.game?.gm?.isAway ? { ...table, game: welcomeGm(table.game) } : table;
}

function played(table: Table, result: Result<Game>): Table {
  if (!result.ok) throw new Refused(result.message, result.code);
  return { ...table, game: result.value };
}

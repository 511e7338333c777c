import { applyCommand } from "../../shared/engine/apply.ts";
import type { Order } from "../../shared/rules/orders.ts";
import { stir } from "../hall/clock.ts";
import { applyHallCommand, type Occasion, TURN_BOUND } from "../hall/commands.ts";
import { memberOf, type Table, withClock } from "../hall/hall.ts";
import { Refused } from "./refusals.ts";

export const isTurnBound = (order: Order): boolean => order.kind !== "hall" || TURN_BOUND.includes(order.command.type);

/** Throws `Refused`, or gives the table after one member's order. */
export async function obey(start: Table, order: Order, occasion: Occasion): Promise<Table> {
  const { seat, role, id } = memberOf(start.hall, occasion.sender.member);
  const stirred = stir(start, id, occasion.now);
  // The gods' patience starts afresh with each thing that the GM does.
  const table = role === "gm" && start.hall.clock.gmUntil !== null ? withClock(stirred, { gmUntil: null }) : stirred;
  if (order.kind === "hall") return applyHallCommand(table, order.command, occasion);
  if (!table.game) throw new Refused("The game has not started.");
  if (seat === null) throw new Refused("The GM has no people to command.");
  if (order.command.type === "playOn" && table.hall.isDisclosed)
    throw new Refused("This game has been exported with its secrets, so it cannot go on.");
  const result = applyCommand(table.game, seat, order.command);
  if (!result.ok) throw new Refused(result.message, result.code);
  return { ...table, game: result.value };
}

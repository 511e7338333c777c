import type { HallCommand } from "../../shared/rules/hall-commands.ts";
import { send } from "./connection.ts";
import { notify } from "./toasts.ts";

/** Resolves to whether it was taken. A refusal is shown as a toast. */
export async function tellHall(command: HallCommand): Promise<boolean> {
  const answer = await send({ kind: "hall", command });
  if (!answer.ok) notify(answer.message, "bad");
  return answer.ok;
}

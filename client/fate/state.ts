import { signal } from "@preact/signals";
import type { View } from "../../shared/model/game.ts";
import type { Tiding } from "../../shared/model/gm.ts";
import { act } from "../store/session.ts";

export const isAskingGm = signal(false);

/** Opens the dialog for a request to the GM, over whatever is on the screen. */
export function askGm(): void {
  isAskingGm.value = true;
}

export const unreadIn = ({ fate }: View): Tiding[] => fate?.tidings.filter(({ id }) => id > fate.read) ?? [];

export function markRead(tidings: readonly Tiding[]): void {
  const last = tidings.at(-1);
  if (last) act({ type: "readTidings", id: last.id });
}

import { computed, signal } from "@preact/signals";
import { checkGm, type GmCommand } from "../../shared/gm/commands.ts";
import type { GmView } from "../../shared/model/gm.ts";
import { send } from "../store/connection.ts";
import { notify } from "../store/toasts.ts";

const received = signal<GmView | null>(null);

export const hasTable = computed(() => received.value !== null);

export function receiveTable(view: GmView): void {
  received.value = view;
}

/** The whole game, as the GM sees it. Only for use once `hasTable`. */
export function currentTable(): GmView {
  if (!received.value) throw new Error("The table has not arrived yet");
  return received.value;
}

const unanswered = signal(0);
export const isGmBusy = computed(() => unanswered.value > 0);

/** Resolves to whether it was taken. A refusal is shown as a toast. */
export async function decree(command: GmCommand): Promise<boolean> {
  const verdict = checkGm(currentTable(), command);
  unanswered.value++;
  const answer = verdict.ok ? await send({ kind: "gm", command }) : verdict;
  unanswered.value--;
  if (!answer.ok) notify(answer.message, "bad");
  return answer.ok;
}

import { batch, computed, signal } from "@preact/signals";
import { adviseOrders } from "../../shared/advice/orders.ts";
import type { View } from "../../shared/model/game.ts";
import { type Command, check } from "../../shared/rules/commands.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { send } from "./connection.ts";
import { notify } from "./toasts.ts";

export { status } from "./connection.ts";

const received = signal<View | null>(null);
export const hasView = computed(() => received.value !== null);

/** The steward gives its orders only as the work is rolled, so until then the screen shows what they would be. */
const shown = computed(() => {
  const view = received.value;
  if (!view?.me.policy.steward || isPast(view.me, "movement")) return view;
  const advised = adviseOrders(view);
  const parties = view.me.parties.map((party) => ({ ...party, orders: advised.get(party.id) ?? [] }));
  return { ...view, me: { ...view.me, parties } };
});

/** The game as this seat knows it. Only for use once `hasView`. */
export function currentView(): View {
  if (!shown.value) throw new Error("The game has not arrived yet");
  return shown.value;
}

export function receiveView(view: View, onChange: (view: View, before: View | null) => void): void {
  batch(() => {
    const before = received.value;
    received.value = view;
    onChange(view, before);
  });
}

/** Commands, or a way to work them out from the view as it is when their time comes. */
export type Intent = Command | Command[] | ((view: View) => Command | Command[]);

const unanswered = signal(0);
export const isBusy = computed(() => unanswered.value > 0);

let queue: Promise<unknown> = Promise.resolve();

/** Sends commands one at a time, so that quick clicks each build on the last. Resolves to whether all were taken. */
export function act(intent: Intent): Promise<boolean> {
  const { turn } = currentView().board;
  const done = queue.then(async () => {
    // A click meant for a turn that has since closed must not fall into the next.
    if (currentView().board.turn !== turn) return false;
    for (const command of [typeof intent === "function" ? intent(currentView()) : intent].flat()) {
      const verdict = check(currentView(), command);
      const answer = verdict.ok ? await send({ kind: "command", command }) : verdict;
      if (answer.ok) continue;
      notify(answer.message, "bad");
      return false;
    }
    return true;
  });
  unanswered.value++;
  queue = done.catch(reportError).finally(() => unanswered.value--);
  return done;
}

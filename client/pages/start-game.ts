import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Creates a game and opens it. A second click while that is under way makes no second game. */
export function useGameStarter(problem: Signal<string>) {
  const isStarting = useRef(false);
  return async (create: () => Promise<string>) => {
    if (isStarting.current) return;
    isStarting.current = true;
    // The back button may bring this page back just as it was left.
    addEventListener("pageshow", () => location.reload(), { once: true });
    try {
      location.assign(`/game/${await create()}`);
    } catch (error) {
      problem.value = messageOf(error);
      isStarting.current = false;
    }
  };
}

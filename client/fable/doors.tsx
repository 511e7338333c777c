import { signal } from "@preact/signals";
import type { Board } from "../../shared/model/game.ts";
import { lazy } from "../widgets/lazy.tsx";

/** The ways into the fable from a table. All behind them is fetched when it is first shown. */

const isOpen = signal(false);

export function showChronicle(is = true): void {
  isOpen.value = is;
}

const ChronicleDialog = lazy(async () => (await import("./chronicle-dialog.tsx")).ChronicleDialog);

/** It opens over the ending too. */
export const ChronicleHost = ({ board }: { board: Board }) => isOpen.value && <ChronicleDialog board={board} />;

export const XpRace = lazy(async () => (await import("./afterword.tsx")).XpRace);
export const Afterword = lazy(async () => (await import("./afterword.tsx")).Afterword);

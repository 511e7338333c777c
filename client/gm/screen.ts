import { batch, computed, signal } from "@preact/signals";
import { viewFor } from "../../shared/engine/view.ts";
import { checkGm, type GmCommand } from "../../shared/gm/commands.ts";
import type { Hex } from "../../shared/kernel/hex.ts";
import { homeHexes } from "../../shared/rules/tribe/stores.ts";
import { chosenHex, map, sheetOpen } from "../store/screen.ts";
import { currentTable } from "./store.ts";

/** What the GM is looking at. The chosen hex, the map and the phone's sheet are the same signals as a god's. */

export const TOOLS = ["spawn", "placed", "tribes", "story", "paint", "log"] as const;
export type Tool = (typeof TOOLS)[number];

export const tool = signal<Tool>("spawn");
/** The god whose sheet is open, and whom the story's forms are for. */
export const chosenSeat = signal(0);
/** The map shows only what the chosen god knows, and nothing can be changed. */
export const isSeeingAs = signal(false);
export const gmDialog = signal<"menu" | "library" | null>(null);

export const views = computed(() => currentTable().sections.map((_, seat) => viewFor(currentTable(), seat)));
export const chosenView = computed(() => viewFor(currentTable(), chosenSeat.value));

export function openTool(next: Tool): void {
  batch(() => {
    tool.value = next;
    sheetOpen.value = true;
    if (next !== "tribes") isSeeingAs.value = false;
    if (next === "paint") chosenHex.value = null;
  });
}

export function showGmDialog(next: typeof gmDialog.value): void {
  gmDialog.value = next;
}

export const homeOf = (seat: number): Hex | undefined => {
  const god = currentTable().sections[seat]?.god;
  return god && homeHexes(god)[0];
};

export function lookAtGod(seat: number, glide = true): void {
  const home = homeOf(seat);
  if (home !== undefined) map.value?.centreOn(home, glide);
}

export function openSheet(seat: number): void {
  chosenSeat.value = seat;
  openTool("tribes");
}

export function reasonAgainstGm(command: GmCommand): string | undefined {
  const verdict = checkGm(currentTable(), command);
  return verdict.ok ? undefined : verdict.message;
}

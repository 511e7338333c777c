import { computed, signal } from "@preact/signals";
import type { Hex } from "../../shared/kernel/hex.ts";
import type { Offer } from "../../shared/model/dealings.ts";
import type { Phase } from "../../shared/model/god.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { travellerOf } from "../../shared/rules/tribe/people.ts";
import type { MapHandle } from "../map/picture.ts";
import { currentView } from "./session.ts";

/** What the player is looking at. None of it is part of the game. */

export type Tab = Phase | "goals";

export const tab = signal<Tab>("growth");
/** On a phone the panel is a sheet that folds away. */
export const sheetOpen = signal(false);
export const chosenPartyId = signal<number | null>(null);
export const chosenHex = signal<Hex | null>(null);
export const hoveredHex = signal<Hex | null>(null);

export interface Picking {
  prompt: string;
  hexes: Hex[];
  commandFor: (hex: Hex) => Command;
}

/** A command that waits for the player to point at one of some hexes. */
export const picking = signal<Picking | null>(null);
export const reportOpen = signal(true);
export const map = signal<MapHandle | null>(null);

export type HeroPage = "sheet" | "nature" | "quests" | "duels" | "gear" | "bonds" | "rites" | "projects";

export type Dialog =
  | { kind: "hero"; page: HeroPage }
  | { kind: "menu" | "resign" }
  | { kind: "guard"; next: "endTurn" | "rollWork" }
  | { kind: "split"; party: number; to: Hex | null }
  | { kind: "pack"; party: number }
  | { kind: "ford"; party: number; to: Hex; now: boolean }
  | { kind: "trade"; seat: number; counters?: Offer | undefined };

export const dialog = signal<Dialog | null>(null);
export const endingSeen = signal(false);

export function closeDialog(): void {
  dialog.value = null;
}

export const chosenParty = computed(() => {
  const { me } = currentView();
  return travellerOf(me, chosenPartyId.value) ?? me.parties[0];
});

export function openTab(next: Tab): void {
  tab.value = next;
  sheetOpen.value = true;
  picking.value = null;
}

export function foldSheet(): void {
  sheetOpen.value = false;
}

export function showHex(hex: Hex): void {
  chosenHex.value = hex;
  sheetOpen.value = false;
  map.value?.centreOn(hex, true);
}

export function lookAtHome(glide = true): void {
  const { settlements, parties } = currentView().me;
  const hex = settlements[0]?.hex ?? parties[0]?.hex;
  if (hex !== undefined) map.value?.centreOn(hex, glide);
}

export function pickHex(request: Picking): void {
  picking.value = request;
  chosenHex.value = null;
  sheetOpen.value = false;
}

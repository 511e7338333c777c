import { batch, computed, signal } from "@preact/signals";
import type { GmCommand } from "../../../shared/gm/commands.ts";
import { perilOf } from "../../../shared/gm/designs.ts";
import type { Habits } from "../../../shared/gm/world/spawn.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { DESIGN_LIMITS, type FoeDesign, type Spawnable } from "../../../shared/model/design.ts";
import type { Site } from "../../../shared/model/land.ts";
import { siteFor } from "../../../shared/rules/placed/faces.ts";
import { currentHall } from "../../store/hall.ts";
import { chosenHex, sheetOpen } from "../../store/screen.ts";
import { notify } from "../../store/toasts.ts";
import { SPAWN } from "../../text/gm-spawn.ts";
import { isSeeingAs, tool } from "../screen.ts";
import { currentTable, decree, isGmBusy } from "../store.ts";

/** What the GM has picked up, and will put down with the next click on the map. */

export type Hand =
  | { kind: "foes"; foes: readonly FoeDesign[] }
  | { kind: "encounter"; what: Spawnable }
  /** One of the GM's own encounters, on its way to another hex. */
  | { kind: "placed"; id: number };

const picked = signal<Hand | null>(null);
const chosenHabits = signal<Habits>({});

/** The hand is set aside while the GM paints or looks through a god's eyes. */
export const hand = computed(() => {
  const held = picked.value;
  const isGone = held?.kind === "placed" && !currentTable().world.placed.some(({ id }) => id === held.id);
  return isGone || isSeeingAs.value || tool.value === "paint" ? null : held;
});

/** Null while something is only being moved. */
export const newSpawn = computed((): Spawnable | null => {
  const held = hand.value;
  if (held?.kind === "foes") return { kind: "design", design: perilOf(held.foes) };
  return held?.kind === "encounter" ? held.what : null;
});

/** How the thing in hand will look on the map. */
export const heldSite = computed((): Site | undefined => {
  const held = hand.value;
  const what =
    held?.kind === "placed" ? currentTable().world.placed.find(({ id }) => id === held.id)?.what : newSpawn.value;
  return what ? siteFor({ what, hex: 0, runByGm: false }, 0) : undefined;
});

/** Until told otherwise, a GM who has players runs the conflicts that they place. */
export const habits = computed((): Habits => {
  const { runByGm = currentHall().members.some(({ role }) => role === "god"), ...others } = chosenHabits.value;
  return { ...others, runByGm: runByGm && heldSite.value?.kind === "peril" };
});

export function changeHabits(changes: Habits): void {
  chosenHabits.value = { ...chosenHabits.value, ...changes };
}

export function pickUp(next: Hand): void {
  batch(() => {
    picked.value = next;
    isSeeingAs.value = false;
    if (tool.value === "paint") tool.value = "spawn";
    if (next.kind !== "foes") sheetOpen.value = false;
    if (next.kind === "placed") chosenHex.value = null;
  });
}

export function emptyHand(): void {
  picked.value = null;
  chosenHabits.value = {};
}

export const gathered = computed(() => (picked.value?.kind === "foes" ? picked.value.foes : []));

const kindOf = (foe: FoeDesign) => (foe.kind === "npc" ? foe.npc : foe.id);
export const countOf = (foe: FoeDesign): number =>
  gathered.value.find((one) => kindOf(one) === kindOf(foe))?.count ?? 0;
export const roomLeft = (): number => DESIGN_LIMITS.foes - sum(gathered.value, ({ count }) => count);

/** Puts this foe in the place of any of its kind. A count of 0 takes it out. */
export function setFoe(foe: FoeDesign): void {
  const all = countOf(foe) > 0 ? gathered.value : [...gathered.value, foe];
  const foes = all.map((one) => (kindOf(one) === kindOf(foe) ? foe : one)).filter(({ count }) => count > 0);
  if (foes.length > 0) pickUp({ kind: "foes", foes });
  else emptyHand();
}

export function gather(foe: FoeDesign): void {
  const held = gathered.value.find((one) => kindOf(one) === kindOf(foe));
  if (roomLeft() > 0) setFoe(held ? { ...held, count: held.count + 1 } : foe);
  else notify(SPAWN.full(DESIGN_LIMITS.foes), "bad");
}

export function commandAt(hex: Hex): GmCommand | null {
  const [held, what] = [hand.value, newSpawn.value];
  if (what) return { type: "spawn", what, hex, ...habits.value };
  return held?.kind === "placed" ? { type: "changeSpawn", id: held.id, hex } : null;
}

/** A hex that is refused leaves the hand as it was. */
export async function putDown(hex: Hex): Promise<void> {
  const command = commandAt(hex);
  if (!command || isGmBusy.value || !(await decree(command))) return;
  batch(() => {
    emptyHand();
    chosenHex.value = hex;
  });
}

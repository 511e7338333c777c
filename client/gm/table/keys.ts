import { columnOf, hexAt, rowOf } from "../../../shared/kernel/hex.ts";
import { isOnMap } from "../../../shared/world/terrain.ts";
import { arrowsFor, focusMap, isTyping } from "../../access/focus.ts";
import { showKeys } from "../../access/key-sheet.tsx";
import { openCodex } from "../../codex/reading.ts";
import { closeDrawer, toggleDrawer } from "../../company/windows.ts";
import { showChronicle } from "../../fable/doors.tsx";
import { chosenHex, hoveredHex, map } from "../../store/screen.ts";
import { onDesk } from "../run/desk-state.ts";
import { chosenSeat, homeOf, isSeeingAs, lookAtGod, openSheet, openTool, showGmDialog, TOOLS } from "../screen.ts";
import { emptyHand, hand } from "../spawn/hand.ts";
import { currentTable } from "../store.ts";
import { endGmTurn } from "./end-turn.tsx";
import { actOn } from "./table-map.tsx";
import { toggleSeeingAs } from "./tribes.tsx";

const ZOOM_STEP = 1.25;

/** It takes the focus from any button, so that Enter then means the hex. */
function moveCursor(across: number, down: number): void {
  const from = chosenHex.value ?? homeOf(chosenSeat.value) ?? hexAt(1, 1);
  const to = hexAt(columnOf(from) + across, rowOf(from) + down);
  if (!isOnMap(currentTable().world.land.terrain, to)) return;
  focusMap();
  hoveredHex.value = null;
  chosenHex.value = to;
  map.value?.keepInView(to);
}

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  ...Object.fromEntries(TOOLS.map((one, index) => [index + 1, () => openTool(one)])),
  enter({ shiftKey }) {
    if (shiftKey) endGmTurn();
    else if (chosenHex.value !== null) actOn(chosenHex.value);
  },
  escape() {
    if (hand.value) emptyHand();
    else if (chosenHex.value === null) isSeeingAs.value = false;
    else chosenHex.value = null;
    closeDrawer();
  },
  "/"() {
    openTool("spawn");
    requestAnimationFrame(() => document.querySelector<HTMLInputElement>(".gm-search")?.select());
  },
  g() {
    openSheet((chosenSeat.value + 1) % currentTable().sections.length);
    lookAtGod(chosenSeat.value);
  },
  v: () => toggleSeeingAs(chosenSeat.value),
  l: () => showGmDialog("library"),
  t: toggleDrawer,
  c: () => openCodex(),
  f: () => showChronicle(),
  "+": () => map.value?.zoomBy(ZOOM_STEP),
  "=": () => map.value?.zoomBy(ZOOM_STEP),
  "-": () => map.value?.zoomBy(1 / ZOOM_STEP),
  ...arrowsFor(moveCursor),
};

export function onTableKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const focus = document.activeElement;
  const isHeld = event.repeat && !key.startsWith("arrow");
  const isCovered = onDesk.value || document.querySelector("dialog[open]");
  if (key === "?" && !isTyping()) showKeys();
  if (event.altKey || event.ctrlKey || event.metaKey || isHeld || isCovered) return;
  // Up and down do nothing in the search box, so there they lead out to the map.
  const leavesSearch = focus?.matches(".gm-search") && (key === "arrowup" || key === "arrowdown");
  if (isTyping() && !leavesSearch) {
    if (key === "escape") focusMap();
    return;
  }
  const action = KEYS[key];
  if (!action || (key === "enter" && !event.shiftKey && focus?.matches("button, a, summary"))) return;
  event.preventDefault();
  action(event);
}

import { columnOf, hexAt, rowOf } from "../../shared/kernel/hex.ts";
import { PHASES } from "../../shared/model/god.ts";
import { isOnMap } from "../../shared/world/terrain.ts";
import { openCodex } from "../codex/reading.ts";
import { wasJustCutShort } from "../company/cut-short.ts";
import { closeDrawer, toggleDrawer } from "../company/windows.ts";
import { showChronicle } from "../fable/doors.tsx";
import { putHintAway } from "../guide/store.ts";
import { courseTo, march } from "./marching.ts";
import { proceed, rollOn } from "./proceeding.ts";
import { chosenHex, chosenParty, dialog, lookAtHome, map, openTab, picking, reportOpen } from "./screen.ts";
import { act, currentView } from "./session.ts";

const ZOOM_STEP = 1.25;

function moveCursor(across: number, down: number): void {
  const from = chosenHex.value ?? chosenParty.value?.hex;
  if (from === undefined) return;
  const to = hexAt(columnOf(from) + across, rowOf(from) + down);
  if (!isOnMap(currentView().atlas.terrain, to)) return;
  chosenHex.value = to;
  map.value?.keepInView(to);
}

export function marchChosenParty(to = chosenHex.value): void {
  const party = chosenParty.value;
  const course = party && to !== null && courseTo(currentView(), party, to);
  if (course) march(currentView(), party, course, true);
}

const KEYS: Record<string, () => void> = {
  ...Object.fromEntries(PHASES.map((phase, index) => [index + 1, () => openTab(phase)])),
  enter() {
    if (wasJustCutShort()) return;
    const [request, hex] = [picking.value, chosenHex.value];
    if (!request) return proceed("endTurn");
    if (hex === null || !request.hexes.includes(hex)) return;
    picking.value = chosenHex.value = null;
    act(request.commandFor(hex));
  },
  e() {
    dialog.value = { kind: "hero", page: "sheet" };
  },
  t: toggleDrawer,
  r: rollOn,
  z: () => act({ type: "undo" }),
  m: () => marchChosenParty(),
  h: () => lookAtHome(),
  c: () => openCodex(),
  f: () => showChronicle(),
  escape: () => {
    putHintAway();
    chosenHex.value = picking.value = null;
    reportOpen.value = false;
    closeDrawer();
  },
  "+": () => map.value?.zoomBy(ZOOM_STEP),
  "=": () => map.value?.zoomBy(ZOOM_STEP),
  "-": () => map.value?.zoomBy(1 / ZOOM_STEP),
  arrowleft: () => moveCursor(-1, 0),
  arrowright: () => moveCursor(1, 0),
  arrowup: () => moveCursor(0, -1),
  arrowdown: () => moveCursor(0, 1),
};

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const focus = document.activeElement;
  const isChord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  // A held key must not end turn after turn, nor answer the question that the first press raised.
  if (event.repeat && key === "enter") event.preventDefault();
  if (isChord || (event.repeat && !key.startsWith("arrow")) || document.querySelector("dialog[open]")) return;
  if (focus?.matches("input:not([type=checkbox]), select") || (key === "enter" && focus?.matches("button, a"))) return;
  const action = KEYS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** A button pressed with the pointer gives up the focus, so that Enter goes on meaning "End turn". */
function onClick({ detail }: MouseEvent): void {
  const focus = document.activeElement;
  if (detail > 0 && focus instanceof HTMLButtonElement && !focus.closest("dialog")) focus.blur();
}

export function listenForKeys(): () => void {
  const listening = new AbortController();
  addEventListener("keydown", onKey, { signal: listening.signal });
  addEventListener("click", onClick, { signal: listening.signal, capture: true });
  return () => listening.abort();
}

import { PHASES } from "../../shared/model/god.ts";
import { arrowsFor, focusMap, focusOn, isOnControl, isTyping, stepFocus } from "../access/focus.ts";
import { showKeys } from "../access/key-sheet.tsx";
import { sayStanding } from "../access/narration.ts";
import { openCodex } from "../codex/reading.ts";
import { wasJustCutShort } from "../company/cut-short.ts";
import { closeDrawer, toggleDrawer } from "../company/windows.ts";
import { showChronicle } from "../fable/doors.tsx";
import { putHintAway } from "../guide/store.ts";
import { chooseNextParty, moveCursor, visitNextPlace } from "./cursor.ts";
import { courseTo, march } from "./marching.ts";
import { proceed, rollOn } from "./proceeding.ts";
import { chosenHex, chosenParty, dialog, lookAtHome, map, openTab, picking, reportOpen, sheetOpen } from "./screen.ts";
import { act, currentView } from "./session.ts";

const ZOOM_STEP = 1.25;

export function marchChosenParty(to = chosenHex.value): void {
  const party = chosenParty.value;
  const course = party && to !== null && courseTo(currentView(), party, to);
  if (course) march(currentView(), party, course, true);
}

const buttonFor = (key: string) => document.querySelector<HTMLElement>(`button[data-key="${key}"]`);

/** The guide's style sheet says which button a lesson is about. */
const taughtButton = () =>
  [...document.querySelectorAll("button")].find(
    (button) => getComputedStyle(button).getPropertyValue("anchor-name") === "--lesson",
  );

/** Each card at the foot of the map is entered at what is most often wanted of it. */
const enterCard = () =>
  focusOn(
    ".hex-card .gold:not([aria-disabled=true])",
    ".tray button.intervene:not([aria-disabled=true])",
    ".centre .button",
    ".centre button",
  );

const KEYS: Record<string, (event: KeyboardEvent) => void> = {
  ...Object.fromEntries(
    PHASES.map((phase, index) => [
      index + 1,
      () => {
        openTab(phase);
        // A narrow screen has no panel until it is drawn.
        queueMicrotask(() => focusOn("[role=tabpanel]"));
      },
    ]),
  ),
  ...arrowsFor(moveCursor),
  enter({ shiftKey }) {
    if (wasJustCutShort()) return;
    const [request, hex] = [picking.value, chosenHex.value];
    if (!request || shiftKey) return proceed("endTurn");
    if (hex === null || !request.hexes.includes(hex)) return;
    picking.value = chosenHex.value = null;
    act(request.commandFor(hex));
  },
  " ": enterCard,
  a() {
    // The hex's card lies where the advisor speaks.
    if (chosenHex.value === null) buttonFor("A")?.click();
    else chosenHex.value = null;
  },
  g: () => (buttonFor("G") ?? taughtButton())?.click(),
  n: ({ shiftKey }) => visitNextPlace(shiftKey ? -1 : 1),
  p: chooseNextParty,
  s: sayStanding,
  o() {
    dialog.value = { kind: "menu" };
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
    reportOpen.value = sheetOpen.value = false;
    closeDrawer();
    focusMap();
  },
  "+": () => map.value?.zoomBy(ZOOM_STEP),
  "=": () => map.value?.zoomBy(ZOOM_STEP),
  "-": () => map.value?.zoomBy(1 / ZOOM_STEP),
};

function autoResolve(event: KeyboardEvent): void {
  const button = document.activeElement?.closest("dialog")?.querySelector<HTMLElement>("button.auto");
  if (button) event.preventDefault();
  button?.click();
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isChord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  // A held key must not end turn after turn, nor answer the question that the first press raised.
  if (event.repeat && key === "enter") event.preventDefault();
  if (isChord || (event.repeat && !key.startsWith("arrow")) || isTyping()) return;
  if (key === "?") showKeys();
  if (/^(tab|arrow|\?)/.test(key)) document.documentElement.classList.add("keyed");
  if (stepFocus(event)) return;
  if (document.querySelector("dialog[open]")) {
    if (key === "enter" && event.shiftKey) autoResolve(event);
    return;
  }
  const action = KEYS[key];
  const pressesControl =
    key === " "
      ? isOnControl()
      : key === "enter" && !event.shiftKey && document.activeElement?.matches("button, a, summary");
  if (!action || pressesControl) return;
  event.preventDefault();
  action(event);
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

import { best } from "../../shared/kernel/counts.ts";

/** Moving the focus about a table by key. */

const CONTROL = "button, a[href]:not([tabindex='-1']), input, select, summary";
/** The arrow keys stay within one of these. */
const GROUP =
  "[role=tablist], [role=tabpanel], .centre, .end-turn, .top, .left, .ordeal, .modal .actions, .modal .cards";

const STEPS: Record<string, readonly [across: number, down: number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** For a table's keys: the four arrows, each as a step. */
export const arrowsFor = (move: (across: number, down: number) => void): Record<string, () => void> =>
  Object.fromEntries(Object.entries(STEPS).map(([key, step]) => [key, () => move(...step)]));

export const isOnControl = (): boolean => document.activeElement?.matches(CONTROL) ?? false;

export const isTyping = (): boolean =>
  document.activeElement?.matches("input:not([type=checkbox]), select, textarea") ?? false;

/** Props for a box that scrolls and holds no control, so that the keyboard can scroll it. */
export const SCROLLS = { tabIndex: 0 };

/** Focuses whatever the first of these selectors finds. */
export function focusOn(...selectors: string[]): void {
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

export const focusMap = (): void => focusOn(".map[tabindex]");

/** Focus that has nowhere to be rests on the map, where a screen reader lets every key through. */
export function restFocus(): void {
  if (document.activeElement === document.body) focusMap();
}

/** Takes an arrow key from one control to the nearest that way. False if it is not for the controls to take. */
export function stepFocus(event: KeyboardEvent): boolean {
  const [step, focus] = [STEPS[event.key.toLowerCase()], document.activeElement];
  const group = isOnControl() ? focus?.closest(`${GROUP}, dialog`) : null;
  if (!step || !focus || !group?.matches(GROUP) || event.defaultPrevented) return false;
  const from = focus.getBoundingClientRect();
  const [across, down] = step;
  const ahead = [...group.querySelectorAll<HTMLElement>(CONTROL)].flatMap((control) => {
    const to = control.getBoundingClientRect();
    const x = to.left + to.width / 2 - (from.left + from.width / 2);
    const y = to.top + to.height / 2 - (from.top + from.height / 2);
    const isInRow = Math.abs(y) < Math.max(from.height, to.height) / 2;
    const isAhead = to.width > 0 && (down === 0 ? isInRow && x * across > 0 : !isInRow && y * down > 0);
    // Down a list, a button leads to the next row's button, past the figures between them.
    const detour = control.matches(".explains") === focus.matches(".explains") ? 1 : 4;
    return isAhead ? { control, distance: (Math.abs(x) + Math.abs(y)) * (down === 0 ? 1 : detour) } : [];
  });
  const next = best(ahead, ({ distance }) => -distance);
  // With nowhere to go, the key scrolls.
  if (next) event.preventDefault();
  next?.control.focus();
  return true;
}

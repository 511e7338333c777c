import type { PageId } from "./page.ts";
import { openCodex } from "./reading.ts";
import { TERMS } from "./terms.ts";

let lastTapped: EventTarget | null = null;

/** Opens a page for a figure that also explains itself. A finger has no hover, so its first tap is left to the tooltip. */
export const consult = (page: PageId | undefined) => (event: MouseEvent) => {
  const isTap = event instanceof PointerEvent && event.pointerType === "touch";
  const isFirstTap = isTap && lastTapped !== event.currentTarget;
  lastTapped = isFirstTap ? event.currentTarget : null;
  if (!isFirstTap) openCodex(page);
};

export const consultOn = (term: string) => consult(TERMS.get(term));

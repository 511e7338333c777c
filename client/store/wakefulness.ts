import { computed, signal } from "@preact/signals";
import { isPageHidden } from "../company/alerts/visibility.ts";

const DOZE_AFTER_MS = 30_000;

const isRecentlyTouched = signal(false);
let dozing: number | undefined;

function stir(): void {
  isRecentlyTouched.value = true;
  clearTimeout(dozing);
  dozing = window.setTimeout(() => {
    isRecentlyTouched.value = false;
  }, DOZE_AFTER_MS);
}

for (const input of ["pointermove", "pointerdown", "keydown", "wheel"]) {
  addEventListener(input, stir, { capture: true, passive: true });
}
stir();

/** Someone is at the page. Ambient motion and sound run only then, so that a game left open costs nothing. */
export const isAwake = computed(() => isRecentlyTouched.value && !isPageHidden.value);

const HOLD_MS = 450;

/** Calls back if this press of a finger lasts. Such a press is then no tap: it clicks nothing, and opens no menu. */
export function whenHeld(onHold: () => void): void {
  const press = new AbortController();
  const options = { capture: true, signal: press.signal };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const timer = setTimeout(() => {
    onHold();
    addEventListener("click", swallow, options);
  }, HOLD_MS);
  addEventListener("contextmenu", swallow, options);
  // A scroll cancels the pointer.
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer), options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => press.abort(), options);
  press.signal.addEventListener("abort", () => clearTimeout(timer));
}

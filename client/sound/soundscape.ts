import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { MapPicture } from "../map/picture.ts";
import { isAwake } from "../store/wakefulness.ts";
import { inStudio, playCue } from "./play.ts";
import { surroundingsOf } from "./surroundings.ts";
import { gainOf } from "./volumes.ts";

/** Gives a page with a map its ambience, and its buttons their tap, until the returned function is called. */
export function openSoundscape(picture: ReadonlySignal<MapPicture>): () => void {
  const isAllowed = signal(false);
  const isHeard = computed(() => isAllowed.value && isAwake.value && gainOf("ambience") > 0);
  const listening = new AbortController();

  function onInput({ type, target }: Event) {
    isAllowed.value = navigator.userActivation.hasBeenActive;
    const button = type === "click" && target instanceof Element && target.closest("button");
    if (button) playCue(button.ariaDisabled === "true" ? "refusal" : "tap");
  }

  for (const type of ["click", "keydown"]) addEventListener(type, onInput, { capture: true, signal: listening.signal });
  const stop = effect(() => {
    if (!isHeard.value) return;
    const stopTuning = effect(() => {
      const surroundings = surroundingsOf(picture.value);
      inStudio(({ surround }) => surround(surroundings));
    });
    return () => {
      stopTuning();
      inStudio(({ surround }) => surround(null));
    };
  });
  return () => {
    listening.abort();
    stop();
  };
}

import { untracked } from "@preact/signals";
import { isPageHidden } from "../company/alerts/visibility.ts";
import type { Cue } from "./score.ts";
import { type Channel, gainOf } from "./volumes.ts";

/** The instruments are fetched with the first sound. If they cannot be, the game goes on in silence. */
export function inStudio(use: (studio: typeof import("./studio.ts")) => void): void {
  import("./studio.ts").then(use, () => {});
}

export function playCue(cue: Cue, channel: Channel = "effects"): void {
  const isHeard = untracked(() => gainOf(channel) > 0 && (channel === "alerts" || !isPageHidden.value));
  // Browsers hold back sound until the page has been touched, and would then play it all at once.
  if (isHeard && navigator.userActivation.hasBeenActive) inStudio(({ play }) => play(cue, channel));
}

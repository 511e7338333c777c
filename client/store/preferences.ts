import { computed, effect, signal } from "@preact/signals";
import { mediaSignal, remembered } from "./settings.ts";

/** How this browser shows the game, on every page. */

export const TEXT_SIZES = [100, 112, 125] as const;

/** A percentage of the browser's own text size. The build turns the style sheets' font sizes into rem. */
export const textSize = remembered<(typeof TEXT_SIZES)[number]>("textSize", 100);

export const motion = remembered<"system" | "full" | "reduced">("motion", "system");

const systemWantsCalm = mediaSignal("(prefers-reduced-motion: reduce)");

/** False when motion is reduced: nothing may then move by itself. */
export const animated = computed(() => (motion.value === "system" ? !systemWantsCalm.value : motion.value === "full"));

export const preferencesOpen = signal(false);

export function showPreferences(): void {
  preferencesOpen.value = true;
}

effect(() => {
  document.documentElement.classList.toggle("still", !animated.value);
  document.documentElement.style.fontSize = `${textSize.value}%`;
});

import { signal } from "@preact/signals";

export const isPageHidden = signal(document.hidden);

document.addEventListener("visibilitychange", () => {
  isPageHidden.value = document.hidden;
});

import { effect, type Signal, signal } from "@preact/signals";

/** A value that this browser keeps. */
export function remembered<Value>(key: string, usual: Value): Signal<Value> {
  const stored = localStorage.getItem(key);
  const setting = signal<Value>(stored === null ? usual : JSON.parse(stored));
  effect(() =>
    setting.value === usual ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(setting.value)),
  );
  return setting;
}

export const advisorShown = remembered("advisor", true);
export const guideOn = remembered("guide", true);
export const chimeOn = remembered("chime", true);
export const notificationsOn = remembered("notifications", false);
export const pushOn = remembered("push", false);

export function mediaSignal(query: string): Signal<boolean> {
  const media = matchMedia(query);
  const isMatched = signal(media.matches);
  media.addEventListener("change", ({ matches }) => {
    isMatched.value = matches;
  });
  return isMatched;
}

/** The same size as in the style sheets: a narrow screen, or a phone on its side. */
export const isPhone = mediaSignal("(max-width: 899px), (max-height: 499px)");
export const isSideways = mediaSignal("(min-width: 640px) and (max-height: 499px)");

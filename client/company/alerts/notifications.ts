import { notificationsOn } from "../../store/settings.ts";
import { ALERTS } from "../../text/alerts.ts";
import { notifyThrough } from "./notify-through.ts";
import workerUrl from "./service-worker.ts?worker&url";

/** Phones show notifications only through a service worker, so the open page uses it too. */

/** Why this browser cannot show notifications, if it cannot. */
export function obstacleToNotifying(): string | undefined {
  const { insecure, homeScreen, unsupported, blocked } = ALERTS.obstacles;
  if (!isSecureContext) return insecure;
  // Only Apple's browsers have `standalone`, and on a phone they lack notifications until it is true.
  if (!("Notification" in window)) return "standalone" in navigator && !navigator.standalone ? homeScreen : unsupported;
  if (!("serviceWorker" in navigator)) return unsupported;
  return Notification.permission === "denied" ? blocked : undefined;
}

export const mayNotify = (): boolean => !obstacleToNotifying() && Notification.permission === "granted";

export async function startWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl, {
    type: import.meta.env.DEV ? "module" : "classic",
  });
  const starting = registration.installing ?? registration.waiting;
  while (starting && !registration.active && starting.state !== "redundant")
    await new Promise((changed) => starting.addEventListener("statechange", changed, { once: true }));
  return registration;
}

/** It must be called straight from a click. */
export async function askLeaveToNotify(): Promise<ServiceWorkerRegistration> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(ALERTS.notAllowed);
  return startWorker();
}

export async function showNotification(game: string, body: string): Promise<void> {
  if (notificationsOn.peek() && mayNotify()) await notifyThrough(await startWorker(), game, body);
}

export async function clearNotifications(game: string): Promise<void> {
  if (!mayNotify()) return;
  for (const shown of await (await startWorker()).getNotifications({ tag: game })) shown.close();
}

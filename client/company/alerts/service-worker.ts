import type { Alert } from "../../../shared/model/hall.ts";
import { ALERT_TEXTS } from "../../text/alerts.ts";
import { notifyThrough } from "./notify-through.ts";

/** Shows pushed alerts and opens their games. It caches nothing, and sees no request. */

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  push: Lasting & { data: { json(): Alert } };
  notificationclick: Lasting & { notification: Notification };
}

/** The part of a service worker's scope that is used. TypeScript cannot load its types beside the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: {
      type: "window";
      includeUncontrolled: true;
    }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

async function openGame(game: string): Promise<unknown> {
  const path = `/game/${encodeURIComponent(game)}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("push", (event) => {
  const alert = event.data.json();
  event.waitUntil(notifyThrough(self.registration, alert.game, ALERT_TEXTS[alert.kind](alert)));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});

import { GAME_TITLE } from "../../text/alerts.ts";

/** One notification a game: a later one takes its place, and sounds again. The tag is the game's id. */
export function notifyThrough(worker: ServiceWorkerRegistration, game: string, body: string): Promise<void> {
  const options = { body, tag: game, renotify: true, icon: "/icon-192.png" };
  return worker.showNotification(GAME_TITLE, options);
}

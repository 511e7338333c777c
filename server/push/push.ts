import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import * as z from "zod";
import { MAX_PUSHES_PER_GUEST } from "../limits.ts";
import { log } from "../log.ts";
import { Refused } from "../play/refusals.ts";
import type { Shelf } from "../storage/store.ts";
import type { Addressed } from "./alerts.ts";
import { isPushService } from "./services.ts";

const SERVER = "server";
const SUBSCRIPTIONS = "push";
const KEEP_SECONDS = 3 * 24 * 60 * 60;
const TIMEOUT_MS = 10_000;
/** How a push service says that a subscription has ended. */
const GONE = [404, 410];
/** Push services ask how to reach the sender, and a server with no public address has no answer. */
const NO_CONTACT = "mailto:nobody@example.com";

const base64 = (bytes: number) => z.base64url().length(Math.ceil((bytes * 4) / 3));

export const subscriptionSchema = z.object({
  endpoint: z.string().max(2048),
  keys: z.object({ p256dh: base64(65), auth: base64(16) }),
});

export type Subscription = z.output<typeof subscriptionSchema>;

export interface Push {
  publicKey: string;
  subscribe(guest: string, subscription: Subscription): Promise<void>;
  unsubscribe(guest: string, endpoint: string): Promise<void>;
  /** It neither waits nor throws: no game depends on a push service. */
  send(alerts: Addressed[]): void;
}

async function keysFrom(shelf: Shelf): Promise<VapidKeys> {
  const [kept] = await shelf.list(SERVER, "vapid");
  if (kept) return JSON.parse(kept.json);
  // Of servers that start together, the first one's keys stand.
  await shelf.putOnce(SERVER, "vapid", "keys", JSON.stringify(generateVAPIDKeys()));
  return keysFrom(shelf);
}

export async function openPush(shelf: Shelf, options: { publicUrl?: string; pushService?: string }): Promise<Push> {
  const { publicUrl, pushService } = options;
  const vapidDetails = {
    ...(await keysFrom(shelf)),
    subject: publicUrl?.startsWith("https:") ? publicUrl : NO_CONTACT,
  };
  const unsubscribe = (guest: string, endpoint: string) => shelf.put(guest, SUBSCRIPTIONS, { [endpoint]: null });

  async function deliver({ guest, alert }: Addressed, subscription: Subscription): Promise<void> {
    if (!isPushService(subscription.endpoint, pushService)) return;
    // A later alert on the same topic replaces one that has not been delivered.
    const details = { vapidDetails, TTL: KEEP_SECONDS, topic: alert.game };
    const { endpoint, method, headers, body } = generateRequestDetails(subscription, JSON.stringify(alert), details);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(endpoint, { method, headers, body: new Uint8Array(body), redirect: "error", signal });
    await response.body?.cancel();
    if (GONE.includes(response.status)) await unsubscribe(guest, subscription.endpoint);
    else if (!response.ok) throw new Error(`The push service answered ${response.status}`);
  }

  return {
    publicKey: vapidDetails.publicKey,
    unsubscribe,
    async subscribe(guest, subscription) {
      if (!isPushService(subscription.endpoint, pushService))
        throw new Refused("This browser's push service is not one that the server knows.");
      const others = (await shelf.list(guest, SUBSCRIPTIONS)).filter(({ name }) => name !== subscription.endpoint);
      const dropped = others.slice(0, 1 - MAX_PUSHES_PER_GUEST).map(({ name }) => [name, null]);
      await shelf.put(guest, SUBSCRIPTIONS, {
        ...Object.fromEntries(dropped),
        [subscription.endpoint]: JSON.stringify(subscription),
      });
    },
    send(alerts) {
      for (const addressed of alerts)
        shelf
          .list(addressed.guest, SUBSCRIPTIONS)
          .then((kept) => Promise.all(kept.map(({ json }) => deliver(addressed, JSON.parse(json)))))
          // Only the message: an endpoint is a secret, and errors may carry it.
          .catch((error: Error) => log.warn({ problem: error.message }, "A push could not be sent"));
    },
  };
}

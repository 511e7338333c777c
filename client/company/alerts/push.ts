import { pushKey, subscribeToPush, unsubscribeFromPush } from "../../net/api.ts";
import { pushOn } from "../../store/settings.ts";
import { ALERTS } from "../../text/alerts.ts";
import { askLeaveToNotify, mayNotify, obstacleToNotifying, startWorker } from "./notifications.ts";

export const obstacleToPush = (): string | undefined =>
  obstacleToNotifying() ?? ("PushManager" in window ? undefined : ALERTS.obstacles.unsupported);

async function subscribe({ pushManager }: ServiceWorkerRegistration): Promise<void> {
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: await pushKey() });
  await subscribeToPush(subscription.toJSON());
}

export async function turnPushOn(): Promise<void> {
  const worker = await askLeaveToNotify();
  // One left from a server with another key would make the browser refuse.
  await (await worker.pushManager.getSubscription())?.unsubscribe();
  await subscribe(worker);
  pushOn.value = true;
}

export async function turnPushOff(): Promise<void> {
  const subscription = await (await startWorker()).pushManager.getSubscription();
  await subscription?.unsubscribe();
  pushOn.value = false;
  if (subscription) await unsubscribeFromPush(subscription.endpoint);
}

/** Push services replace a subscription now and then, so each visit gives the server the current one. */
export async function renewPush(): Promise<void> {
  if (pushOn.peek() && mayNotify()) await subscribe(await startWorker());
}

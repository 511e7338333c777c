import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser, openContext } from "../support/browser.ts";
import { Player } from "../support/player.ts";
import { scenario } from "../support/scenario.ts";
import { newGuest, startServer } from "../support/server.ts";

const PATIENT = { timeout: 20_000 };

/** Runs in the page, so that the browser never reaches its maker's push service. */
function standInForPush(fields) {
  const subscription = { ...fields, toJSON: () => fields, unsubscribe: async () => true };
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
}

function setHidden(value: boolean) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("a hidden tab and a closed one are both called back", async () => {
  const pushed: string[] = [];
  const service = createServer((request, response) => {
    pushed.push(request.url);
    response.writeHead(201).end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const origin = `http://127.0.0.1:${service.address().port}`;
  const [server, browser] = await Promise.all([
    startServer({ flags: ["--push-service", origin] }),
    launchBrowser({ notifications: true }),
  ]);
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop(), service.close()])));

  const guests = [newGuest(), newGuest()];
  const god = (name: string) => ({ name, policy: { steward: true } });
  const id = server.plant(scenario({ red: god("Ash"), blue: god("Brine") }).state, ...guests);
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const [ash, brine] = await Promise.all(
    guests.map(async (guest) => {
      const context = await openContext(browser, server, guest, { permissions: ["notifications"] });
      await context.addInitScript(standInForPush, { endpoint: `${origin}/brine`, keys });
      const page = await context.newPage();
      await page.goto(`/game/${id}`);
      return new Player(page);
    }),
  );
  const shown = () =>
    brine.page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );

  await brine.endTurn();
  await brine.click("Notify me…");
  await brine.page.getByLabel("in the background").check();
  await brine.page.getByLabel("with the game closed").check();
  await expect.poll(() => brine.page.locator(".slow-switch[aria-busy=false] :checked").count(), PATIENT).toBe(2);
  await brine.page.evaluate(setHidden, true);
  await ash.endTurn();
  await expect.poll(shown, PATIENT).toEqual(["It is your turn, Brine."]);
  await brine.page.evaluate(setHidden, false);
  await expect.poll(shown, PATIENT).toEqual([]);

  await brine.page.goto("/");
  await ash.sees("Away");
  await ash.click("Nudge Brine");
  await expect.poll(() => pushed, PATIENT).toEqual(["/brine"]);

  // The browser's tools hand the worker a payload, as its push service would.
  const tools = await brine.page.context().newCDPSession(brine.page);
  const listed = new Promise((resolve) => tools.once("ServiceWorker.workerRegistrationUpdated", resolve));
  await tools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await listed).registrations;
  const data = JSON.stringify({ kind: "turn", game: id, name: "Brine", turn: 7 });
  await tools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  await expect.poll(shown, PATIENT).toEqual(["Turn 7 has begun, and Brine's people await you."]);
  expect(await brine.page.evaluate(() => navigator.serviceWorker.ready.then(({ active }) => active.scriptURL))).toBe(
    `${server.url}/service-worker.js`,
  );

  await ash.page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await ash.click("Players");
  await ash.click("Alerts");
  await ash.sees("Browsers allow notifications only over HTTPS");
  expect(await ash.page.getByLabel("with the game closed").isDisabled()).toBe(true);
});

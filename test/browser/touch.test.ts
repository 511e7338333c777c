import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Locator } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../scripts/find-browser.ts";
import { layoutFaults } from "../support/layout.ts";
import { PHONE, useTheatre } from "../support/player.ts";
import { scenario } from "../support/scenario.ts";

const theatre = useTheatre();

async function holdUntil(control: Locator, shown: Locator) {
  const page = control.page();
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await shown.waitFor();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a held finger reads a button's tooltip and does not press it, and a tap presses it", async () => {
  const player = await theatre.resume(scenario({ blue: { ai: "easy" } }), PHONE);
  const tooltip = player.page.getByRole("tooltip");
  await holdUntil(player.button("Menu"), tooltip);
  await player.settle();
  expect(await tooltip.innerText()).toBe("Menu");
  expect(await player.dialog().count()).toBe(0);

  await player.button("Menu").tap();
  await player.dialog("Menu").waitFor();
  expect(await tooltip.isVisible()).toBe(false);
});

test("a first tap on a stock explains it, and a second opens its page", async () => {
  const player = await theatre.resume(scenario({ blue: { ai: "easy" } }), PHONE);
  const [food, tooltip] = [player.page.locator(".stock").first(), player.page.getByRole("tooltip")];
  await food.tap();
  await player.settle();
  expect(await tooltip.innerText()).toMatch(/^Food/);

  await food.tap();
  await player.dialog("Codex").getByRole("heading", { name: "Food" }).waitFor();
  expect(await tooltip.isVisible()).toBe(false);
});

test("the layout check finds what is small, overlaps, spills or is off the screen", async () => {
  const { page } = await theatre.visit("about:blank", undefined, PHONE);
  await page.setContent(`<meta name="viewport" content="width=device-width, minimum-scale=1">
    <main class="page" style="position: fixed; inset: 0">
      <button style="width: 43px; height: 44px">Tiny</button>
      <button class="button" style="width: 44px; height: 44px; white-space: nowrap">Far too many words</button>
      <p>Under <a href="/">a link</a></p><p style="margin-top: -34px">Over</p>
      <p style="margin-left: 380px">Beyond</p>
    </main>`);
  expect(await page.evaluate(layoutFaults, 44)).toEqual([
    'small: page button "Tiny" 43×44',
    'spills: page button "Far too many words"',
    'off the screen: page p "Beyond"',
    'overlap: page p "Under a link" and page p "Over"',
  ]);
});

test("Chromium finds the game installable, and the title page offers it", async () => {
  // Nothing is installed from a private profile, or by the headless shell.
  const profile = mkdtempSync(join(tmpdir(), "worlds-fable-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser({ notifications: true }),
    baseURL: theatre.server.url,
    ...PHONE,
  });
  onTestFinished(async () => {
    await context.close();
    rmSync(profile, { recursive: true });
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  async function obstaclesAt(path: string) {
    await page.goto(path);
    return (await session.send("Page.getInstallabilityErrors")).installabilityErrors.map(({ errorId }) => errorId);
  }
  expect(await obstaclesAt("/icon-192.png")).toContain("no-manifest");
  expect(await obstaclesAt("/")).toEqual([]);
  await page.getByRole("button", { name: "Install the app" }).waitFor();
});

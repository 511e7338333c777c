import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, openContext } from "./browser.ts";
import { FROM_BUILD, newGuest, startServer } from "./server.ts";

export { PHONE } from "./browser.ts";

/** A button's whole name, or what it is for where a price or a figure follows. */
export const named = (name: string | RegExp) => ({
  name: typeof name === "string" ? new RegExp(`^${name.replace(/[^\w\s]/g, "\\$&")}( ?:|$)`) : name,
});

/** What a person at the screen can do. It finds everything by the names that they would read. */
export class Player {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp) => this.page.getByRole("button", named(name)).first();
  dialog = (name?: string | RegExp) => this.page.getByRole("dialog", { name });
  sees = (text: string | RegExp) => this.page.getByText(text).first().waitFor();

  /** Waits until the server has answered all that was sent. */
  settle = () => this.page.locator('main[aria-busy="false"]').waitFor();

  async click(name: string | RegExp) {
    await this.button(name).click();
    await this.settle();
  }

  async press(key: string) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  open = (tab: string) => this.page.getByRole("tab", { name: tab }).click();

  async can(name: string | RegExp) {
    return (await this.button(name).isVisible()) && (await this.button(name).isEnabled());
  }

  async turn() {
    return Number(
      (
        await this.page
          .getByText(/^Turn \d+$/)
          .first()
          .innerText()
      ).slice("Turn ".length),
    );
  }

  stock = async (name: string) => Number(await this.page.locator(".stock", { hasText: name }).locator("b").innerText());

  /** Takes the default answer to each dialog, but stops at one with this title. */
  async takeDefaults(until?: RegExp) {
    while (await this.dialog().isVisible()) {
      if (until && (await this.dialog(until).isVisible())) return;
      await this.press("Enter");
    }
  }

  async endTurn(until?: RegExp) {
    await this.click("End turn");
    await this.takeDefaults(until);
  }
}

/** One server and one browser for a test file. Any error in a page fails the test that caused it. */
export function useTheatre({ webgl = false } = {}) {
  const theatre = { server: undefined, visit, resume };
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let errors: string[] = [];

  beforeAll(async () => {
    [theatre.server, browser] = await Promise.all([
      startServer({ command: [process.execPath, ...FROM_BUILD] }),
      launchBrowser({ webgl }),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), theatre.server.stop()]));

  async function visit(path = "/", guest = undefined, options = {}) {
    const context = await openContext(browser, theatre.server, guest, { reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // The browser also logs requests that fail, which some tests bring about.
      if (message.type() === "error" && !/Failed to load resource|WebSocket connection/.test(message.text())) {
        errors.push(message.text());
      }
    });
    await page.goto(path);
    return new Player(page);
  }

  /** Opens a scenario as its one human god. */
  async function resume({ state }, options = {}) {
    const guest = newGuest();
    const player = await visit(`/game/${theatre.server.plant(state, guest)}`, guest, options);
    await player.settle();
    return player;
  }

  return theatre;
}

import type { BrowserContextOptions, Locator } from "playwright-core";
import { signIn } from "./browser.ts";
import { named, type Player, type useTheatre } from "./player.ts";
import { newGuest } from "./server.ts";

/** Called on each screen, which it must leave as it found it. */
type Visitor = (screen: string, player: Player) => Promise<void>;

export type Guide = ReturnType<typeof guideFor>;

/** The ways of getting about that every leg of the tour shares. One page plays every guest, as its cache makes it quick. */
export function guideFor(theatre: ReturnType<typeof useTheatre>, device: BrowserContextOptions, visitor: Visitor) {
  const { server } = theatre;
  let player: Player;

  const use = (control: Locator) => (device.hasTouch ? control.tap() : control.click());

  async function show(screen: string) {
    await player.page.waitForFunction(
      () => !document.querySelector('[aria-busy="true"]') && document.fonts.status === "loaded",
    );
    await visitor(screen, player);
  }

  async function visit(path: string, guest = undefined, { lessons = false } = {}) {
    player ??= await theatre.visit("/manifest.webmanifest", undefined, device);
    const { page } = player;
    await page.context().clearCookies();
    if (guest) await signIn(page.context(), server, guest);
    await page.evaluate((isOn) => localStorage.setItem("guide", `${isOn}`), lessons);
    await page.goto(path);
    return player;
  }

  async function sit(id: string, guest, options = {}) {
    await visit(`/game/${id}`, guest, options);
    await player.settle();
    return player;
  }

  /** Presses buttons one after another. */
  async function press(...buttons: (string | RegExp)[]) {
    for (const name of buttons) {
      const top = player.dialog().last();
      const within = (await top.isVisible()) ? top : player.page;
      await use(within.getByRole("button", named(name)).first());
      await player.page.locator('main[aria-busy="true"]').waitFor({ state: "detached" });
    }
  }

  return {
    server,
    show,
    visit,
    sit,
    press,

    resume({ state }, options = {}) {
      const guest = newGuest();
      return sit(server.plant(state, guest), guest, options);
    },

    /** Shows the dialog that a button opens, and each of its pages, and closes it. */
    async dialog(screen: string, button: string | RegExp, pages: string[] = []) {
      const before = await player.dialog().count();
      await press(button);
      const opened = player.dialog().nth(before);
      await opened.waitFor();
      await show(screen);
      for (const page of pages) {
        await press(page);
        await show(`${screen} ${page}`);
      }
      await press(/^(Close|Cancel)$/);
      await opened.waitFor({ state: "detached" });
    },

    async tabs(screen: string, names: string[]) {
      for (const name of names) {
        const tab = player.page.getByRole("tab", { name });
        if ((await tab.count()) === 0) continue;
        await use(tab);
        await show(`${screen} ${name}`);
      }
    },
  };
}

import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { findBrowser } from "../../scripts/find-browser.ts";
import { GUEST_COOKIE } from "../../server/identity/guest.ts";
import type { Guest } from "./server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Headless WebGL runs in software, slowly, so the map draws on Canvas unless a test asks otherwise. */
export function launchBrowser({ webgl = false, notifications = false } = {}): Promise<Browser> {
  const executablePath = findBrowser({ notifications });
  if (!executablePath) throw new Error("No Chromium was found. Run `npm test`, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath, args: [webgl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis"] });
}

/** A browser profile in which `page.goto("/")` reaches the server, as that guest or else as a stranger. */
export async function openContext(
  browser: Browser,
  { url }: { url: string },
  guest?: Guest,
  options?: BrowserContextOptions,
): Promise<BrowserContext> {
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1440, height: 900 }, ...options });
  if (guest) await signIn(context, { url }, guest);
  return context;
}

export const signIn = (context: BrowserContext, { url }: { url: string }, guest: Guest) =>
  context.addCookies([{ name: GUEST_COOKIE, value: guest.token, url, httpOnly: true, sameSite: "Lax" }]);

import { chromium } from "playwright-core";
import which from "which";

const USUAL_PLACES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** It has no window to draw, and so takes far less CPU, but it shows no notifications. */
const SHELL = "chromium-headless-shell";

/** The path of a Chromium for the browser tests. CHROMIUM_PATH overrides the search. */
export function findBrowser({ notifications = false } = {}): string | undefined {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH) return CHROMIUM_PATH;
  return [...(notifications ? [] : [SHELL]), chromium.executablePath(), ...USUAL_PLACES]
    .map((place) => which.sync(place, { nothrow: true }))
    .find((path) => path !== null);
}

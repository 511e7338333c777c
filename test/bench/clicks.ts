import { rmSync } from "node:fs";
import { launchBrowser, openContext, PHONE } from "../support/browser.ts";
import { clicksPerTurn, playByMouse } from "../support/mouse-game.ts";
import { startServer } from "../support/server.ts";
import { watchTraffic } from "../support/traffic.ts";
import { percentile } from "./percentile.ts";

const MOST_CLICKS_A_TURN = 8;
const MOST_KB = 900;

/** Whole solo games in Chromium, each by a stranger who starts from the first page. */
export async function benchClicks({ games, touch, verbose }) {
  const server = await startServer({ flags: ["--rate-scale", "10000"] });
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const browser = await launchBrowser();
  const played = [];
  while (played.length < games) {
    const context = await openContext(browser, server, undefined, { reducedMotion: "reduce", ...(touch && PHONE) });
    const page = await context.newPage();
    const traffic = watchTraffic(page, server.url);
    await page.goto("/", { waitUntil: "networkidle" });
    const firstPageKb = await traffic.kilobytes("br");
    await page.getByRole("button", { name: "Play solo" }).click();
    const clicks = await playByMouse(page, ({ turn, what }) => verbose && console.error(turn, what));
    const turns = clicksPerTurn(clicks);
    played.push({
      turns: turns.length,
      medianClicks: percentile(turns, 0.5),
      p90Clicks: percentile(turns, 0.9),
      mostClicks: percentile(turns, 1),
      encounterClicks: clicks.filter(({ isEncounter }) => isEncounter).length,
      firstPageKb,
      wholeGameKb: await traffic.kilobytes("br"),
      wholeGameGzipKb: await traffic.kilobytes("gzip"),
      foreign: traffic.foreign,
      errors: traffic.errors,
    });
    await context.close();
  }
  await browser.close();
  const isMet = played.every(
    ({ medianClicks, wholeGameKb, foreign, errors }) =>
      medianClicks <= MOST_CLICKS_A_TURN && wholeGameKb < MOST_KB && foreign.length + errors.length === 0,
  );
  return { isMet, games: played };
}

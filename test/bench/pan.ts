import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { settleTurn } from "../../shared/ai/table.ts";
import { createGame } from "../../shared/engine/create.ts";
import { sum } from "../../shared/kernel/counts.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { launchBrowser, openContext } from "../support/browser.ts";
import { watchFrames } from "../support/frames.ts";
import { newGuest, startServer } from "../support/server.ts";
import { percentile } from "./percentile.ts";

const MOST_SCRIPT_MS = 4;
/** The compiler goes on adding code for a while, so the heap is never quite level. */
const HEAP_SLACK_KB = 300;
const TURNS_PLAYED = 20;
const MIDDLE = { x: 700, y: 420 };
const STEPS_A_DRAG = 12;
/** Drags in pixels, and how many of each: once round the map. */
const LAP = [
  [-400, 0, 11],
  [0, -280, 8],
  [400, 0, 11],
  [0, 280, 8],
];
const DOZE_MS = 33_000;
const WATCH_MS = 10_000;

const rounded = (value: number) => Number(value.toFixed(2));

/** Eight peoples well under way, with all their world known to the first. */
function revealedGame() {
  const options = gameOptionsSchema.parse({ size: "huge", gods: Array.from({ length: 8 }, () => ({ ai: "normal" })) });
  let played = createGame(options, "pan", "pan");
  while (played.world.board.turn < TURNS_PLAYED) played = settleTurn(played);
  const game = structuredClone(played);
  const { land, board } = game.world;
  const others = (figures) => figures.filter(({ seat }) => seat !== 0);
  board.standings[0].ai = null;
  game.sections[0].god.question = null;
  game.sections[0].atlas = { ...land, parties: others(land.parties), settlements: others(land.settlements) };
  return game;
}

async function lap({ mouse }: Page): Promise<void> {
  for (const [across, down, drags] of LAP) {
    for (let drag = 0; drag < drags; drag++) {
      await mouse.move(MIDDLE.x - across / 2, MIDDLE.y - down / 2);
      await mouse.down();
      await mouse.move(MIDDLE.x + across / 2, MIDDLE.y + down / 2, { steps: STEPS_A_DRAG });
      await mouse.up();
    }
  }
}

/** The frames drawn while nobody touches the page, and the share of one core that all of Chromium takes. */
async function leaveAlone(browser: Browser, page: Page, frames) {
  const system = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    sum((await system.send("SystemInfo.getProcessInfo")).processInfo, (one) => one.cpuTime);
  const before = await cpuSeconds();
  const drawn = await frames.during(() => page.waitForTimeout(WATCH_MS));
  return { frames: drawn.length, cpuPercent: rounded((((await cpuSeconds()) - before) * 100_000) / WATCH_MS) };
}

export async function benchPan({ laps, webgl = false }) {
  const server = await startServer();
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const [browser, guest] = [await launchBrowser({ webgl }), newGuest()];
  const page = await (await openContext(browser, server, guest)).newPage();
  await page.goto(`/game/${server.plant(revealedGame(), guest)}`);
  const painted = () => page.locator('[data-painted="true"]').waitFor({ timeout: 120_000 });
  await painted();
  const frames = await watchFrames(page);
  const devtools = await page.context().newCDPSession(page);
  // The thread's own time, which other work on the machine does not stretch.
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (wanted: string) =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;

  const [times, heapKb] = [[], []];
  let scriptSeconds = 0;
  for (let done = 0; done <= laps; done++) {
    const before = await metric("ScriptDuration");
    const drawn = await frames.during(() => lap(page));
    if (done > 0) {
      times.push(...drawn);
      scriptSeconds += (await metric("ScriptDuration")) - before;
    }
    await painted();
    await devtools.send("HeapProfiler.collectGarbage");
    heapKb.push(Math.round((await metric("JSHeapUsedSize")) / 1000));
  }

  await page.keyboard.press("h");
  await page.waitForTimeout(2000);
  await painted();
  await page.keyboard.press("Shift");
  const awake = await leaveAlone(browser, page, frames);
  await page.waitForTimeout(DOZE_MS - WATCH_MS);
  const dozing = await leaveAlone(browser, page, frames);
  await browser.close();

  times.sort((a, b) => a - b);
  const scriptMsPerFrame = rounded((scriptSeconds * 1000) / times.length);
  const lateGrowthKb = heapKb.at(-1) - heapKb[Math.floor(laps / 2)];
  return {
    isMet: scriptMsPerFrame < MOST_SCRIPT_MS && lateGrowthKb < HEAP_SLACK_KB && dozing.frames === 0,
    frames: times.length,
    scriptMsPerFrame,
    medianDrawMs: rounded(percentile(times, 0.5)),
    p95DrawMs: rounded(percentile(times, 0.95)),
    heapKb,
    awake,
    dozing,
  };
}

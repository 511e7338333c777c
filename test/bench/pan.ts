import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { settleTurn } from "../../shared/ai/table.ts";
import { createGame } from "../../shared/engine/create.ts";
import { sum } from "../../shared/kernel/counts.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { launchBrowser, openContext } from "../support/browser.ts";
import { frameCounter } from "../support/frames.ts";
import { newGuest, startServer } from "../support/server.ts";
import { percentile } from "./percentile.ts";
import { rounded } from "./rig.ts";

const MOST_SCRIPT_MS = 4;
/** The compiler goes on adding code for a while, so the heap is never quite level. */
const HEAP_SLACK_KB = 300;
const TURNS_PLAYED = 20;
const MIDDLE = { x: 700, y: 420 };
const STEPS_A_DRAG = 8;
const ZOOM_STEPS = 8;
/** Drags in pixels, and how many of each: once round the map. */
const LAP = [
  [-400, 0, 11],
  [0, -280, 8],
  [400, 0, 11],
  [0, 280, 8],
];
const DOZE_MS = 33_000;
const WATCH_MS = 10_000;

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

async function lap({ mouse }: Page, isFar: boolean): Promise<void> {
  for (const [across, down, drags] of LAP) {
    for (let drag = 0; drag < (isFar ? drags / 3 : drags); drag++) {
      await mouse.move(MIDDLE.x - across / 2, MIDDLE.y - down / 2);
      await mouse.down();
      await mouse.move(MIDDLE.x + across / 2, MIDDLE.y + down / 2, { steps: STEPS_A_DRAG });
      await mouse.up();
    }
  }
}

/** The script of each frame, input and messages included, in milliseconds of the thread's own time. */
async function scriptPerFrame(browser: Browser, page: Page, act: () => Promise<void>): Promise<number[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents.sort((a, b) => a.ts - b.ts);
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const frames = [];
  let [spent, isDrawn] = [0, false];
  for (const { name, tdur = 0 } of events.filter((event) => event.pid === pid && event.tid === tid)) {
    if (name === "FunctionCall") spent += tdur / 1000;
    isDrawn ||= name === "FireAnimationFrame";
    if (name !== "Layerize" || !isDrawn) continue;
    frames.push(spent);
    [spent, isDrawn] = [0, false];
  }
  return frames;
}

/** The frames drawn while nobody touches the page, and the share of one core that all of Chromium takes. */
async function leaveAlone(browser: Browser, countFrames) {
  const system = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    sum((await system.send("SystemInfo.getProcessInfo")).processInfo, (one) => one.cpuTime);
  const before = await cpuSeconds();
  const frames = await countFrames(WATCH_MS);
  return { frames, cpuPercent: rounded((((await cpuSeconds()) - before) * 100_000) / WATCH_MS) };
}

export async function benchPan({ laps, far = false, webgl = false }) {
  const server = await startServer();
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const [browser, guest] = [await launchBrowser({ webgl }), newGuest()];
  const page = await (await openContext(browser, server, guest)).newPage();
  await page.goto(`/game/${server.plant(revealedGame(), guest)}`);
  const painted = () => page.locator('[data-painted="true"]').waitFor({ timeout: 120_000 });
  await painted();
  // The turn's report would lie under some of the drags.
  await page.keyboard.press("Escape");
  for (let step = 0; far && step < ZOOM_STEPS; step++) await page.keyboard.press("-");
  const devtools = await page.context().newCDPSession(page);

  const [times, heapKb] = [[], []];
  for (let done = 0; done <= laps; done++) {
    if (done === 0) await lap(page, far);
    else times.push(...(await scriptPerFrame(browser, page, () => lap(page, far))));
    await painted();
    await devtools.send("HeapProfiler.collectGarbage");
    heapKb.push(Math.round((await devtools.send("Runtime.getHeapUsage")).usedSize / 1000));
  }

  const countFrames = await frameCounter(page);
  await page.keyboard.press("h");
  await page.waitForTimeout(2000);
  await painted();
  await page.keyboard.press("Shift");
  const awake = await leaveAlone(browser, countFrames);
  await page.waitForTimeout(DOZE_MS - WATCH_MS);
  const dozing = await leaveAlone(browser, countFrames);
  await browser.close();

  times.sort((a, b) => a - b);
  const mean = rounded(sum(times, (ms) => ms) / times.length);
  const lateGrowthKb = heapKb.at(-1) - heapKb[Math.floor(laps / 2)];
  return {
    isMet: mean < MOST_SCRIPT_MS && lateGrowthKb < HEAP_SLACK_KB && dozing.frames === 0,
    frames: times.length,
    scriptMs: { mean, median: rounded(percentile(times, 0.5)), p95: rounded(percentile(times, 0.95)) },
    heapKb,
    awake,
    dozing,
  };
}

import { expect, test } from "vitest";
import { within } from "../../shared/kernel/hex.ts";
import { frameCounter } from "../support/frames.ts";
import { type Player, useTheatre } from "../support/player.ts";
import { east, scenario } from "../support/scenario.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();

const MOVING = { reducedMotion: "no-preference", viewport: { width: 1000, height: 640 } };
const PATIENCE = { timeout: 20_000 };

const seaside = (red = {}) =>
  scenario({
    rules: "standard",
    terrain: { ocean: within(east(-3), 1) },
    blue: { ai: "normal" },
    red: { age: 1, policy: { steward: true }, ...red },
  });

/** Runs in the page, and puts a meter before the speakers. */
function tapSpeakers() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      const meter = new AnalyserNode(this, { fftSize: 32768 });
      meter.connect(this.destination);
      Object.defineProperty(this, "destination", { value: meter });
      window.speakers = meter;
      // A short sound would be over between two looks from outside.
      const samples = new Float32Array(meter.fftSize);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        window.loudest = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), window.loudest ?? 0);
      }, 200);
    }
  };
}

const audioState = ({ page }: Player) => page.evaluate(() => window.speakers?.context.state ?? "unopened");

/** The loudest that it has been. */
const loudness = ({ page }: Player) => page.evaluate(() => window.loudest ?? 0);

const pixels = ({ page }: Player, canvas: string) => page.locator(canvas).evaluate((one) => one.toDataURL());

async function arrive(game, options = {}) {
  const guest = newGuest();
  const player = await theatre.visit("about:blank", guest, options);
  await player.page.clock.install();
  await player.page.addInitScript(tapSpeakers);
  await player.page.goto(`/game/${theatre.server.plant(game.state, guest)}`);
  await player.page.locator('[data-painted="true"]').waitFor();
  return player;
}

test("the map stirs and murmurs, rests after 30 seconds without input, and wakes at a touch", async () => {
  const player = await arrive(seaside(), MOVING);
  const { page } = player;
  const countFrames = await frameCounter(player.page);
  await player.press("Shift");
  await expect.poll(() => loudness(player), PATIENCE).toBeGreaterThan(0.002);

  await player.press("Shift");
  await page.clock.fastForward(15_000);
  await page.waitForTimeout(1000);
  const before = await pixels(player, ".map canvas");
  await expect.poll(countFrames, PATIENCE).toBeGreaterThan(0);
  expect((await pixels(player, ".map canvas")) === before).toBe(false);

  await page.clock.fastForward(15_000);
  await expect.poll(() => audioState(player), { timeout: 8000 }).toBe("suspended");
  await expect.poll(countFrames, { timeout: 8000 }).toBe(0);
  expect(await countFrames()).toBe(0);
  expect(
    await page.evaluate(
      () => document.getAnimations().filter((one) => one.effect.getTiming().iterations === Infinity).length,
    ),
  ).toBe(0);

  await page.mouse.move(500, 10);
  await expect.poll(countFrames, PATIENCE).toBeGreaterThan(3);
  await expect.poll(() => audioState(player), PATIENCE).toBe("running");
});

test("with reduced motion, neither the map nor a ceremony moves", async () => {
  const player = await arrive(seaside({ xp: 20 }));
  const countFrames = await frameCounter(player.page);
  await expect.poll(countFrames, PATIENCE).toBe(0);
  await player.endTurn(/Classical Age/);
  await player.page.locator(".pageant canvas[width]").waitFor();
  const first = await pixels(player, ".pageant canvas");
  await player.page.waitForTimeout(400);
  expect((await pixels(player, ".pageant canvas")) === first).toBe(true);
});

test("a new age has a moving picture, and one press of Enter goes on", async () => {
  const player = await arrive(seaside({ xp: 20 }), MOVING);
  await player.endTurn(/Classical Age/);
  await player.page.locator(".pageant canvas[width]").waitFor();
  const first = await pixels(player, ".pageant canvas");
  await expect.poll(async () => (await pixels(player, ".pageant canvas")) === first, PATIENCE).toBe(false);
  await player.press("Enter");
  expect(await player.dialog().count()).toBe(0);
});

test("the dice are heard, the volumes are kept, and with sound off no audio is opened", async () => {
  const player = await arrive(seaside());
  const { page } = player;
  const slider = (name: string) => page.getByRole("slider", { name });
  async function inPreferences(change: () => Promise<unknown>) {
    await player.click("Menu");
    await player.click("Preferences");
    await change();
    await page.reload();
    await player.settle();
  }

  await inPreferences(() => slider("Ambience").press("Home"));
  await player.press("Shift");
  expect(await audioState(player)).toBe("unopened");
  await page.keyboard.press("r");
  await expect.poll(() => loudness(player), PATIENCE).toBeGreaterThan(0.01);
  await expect.poll(() => audioState(player), PATIENCE).toBe("suspended");

  await inPreferences(async () => {
    expect([await slider("Effects").inputValue(), await slider("Ambience").inputValue()]).toEqual(["70", "0"]);
    await slider("Ambience").press("End");
    await page.getByLabel("Play sounds").uncheck();
  });
  await player.endTurn();
  expect(await player.turn()).toBe(2);
  expect(await audioState(player)).toBe("unopened");
});

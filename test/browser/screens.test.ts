import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { guideFor } from "../support/guide.ts";
import { layoutFaults } from "../support/layout.ts";
import { PHONE, type Player, useTheatre } from "../support/player.ts";
import { TOUR } from "./screens.ts";

const theatre = useTheatre();

const touching = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });
const DEVICES = {
  phone: PHONE,
  desk: {},
  tablet: touching(820, 1180),
  "wide-tablet": touching(1180, 820),
  "wide-phone": touching(844, 390),
};
const { SCREENSHOTS, DEVICES: chosen = SCREENSHOTS ? "phone,desk" : "phone" } = process.env;

/** Each gives the faults that it finds on a screen. */
const CHECKS: ((player: Player, device: string) => Promise<string[]>)[] = [
  ({ page }, device) => page.evaluate(layoutFaults, device === "desk" ? 0 : 44),
  ({ page }) => axeFaults(page),
];

describe.each(chosen.split(","))("on a %s", (device) => {
  test.each(Object.keys(TOUR))("%s", async (leg) => {
    const faults: string[] = [];
    const guide = guideFor(theatre, DEVICES[device], async (screen, player) => {
      if (SCREENSHOTS) {
        const { page } = player;
        await page.waitForFunction(() => !document.querySelector('[data-painted="false"]'));
        await page.screenshot({ path: join(SCREENSHOTS, device, `${screen.toLowerCase().replaceAll(" ", "-")}.png`) });
      }
      for (const check of CHECKS) faults.push(...(await check(player, device)).map((fault) => `${screen}: ${fault}`));
    });
    await TOUR[leg](guide).catch((error) => faults.push(error.stack));
    expect(faults.join("\n")).toBe("");
  });
});

import { expect, test } from "vitest";
import { useTheatre } from "../support/player.ts";

const theatre = useTheatre({ webgl: true });

test("the map is painted with WebGL, and a click on it chooses a hex", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  const map = player.page.locator('[data-painted="true"]');
  // With no graphics card, the first picture takes some five seconds of CPU.
  await map.waitFor({ timeout: 45_000 });
  expect(await map.locator("canvas").evaluate((canvas) => canvas.getContext("2d"))).toBeNull();

  await map.click({ position: { x: 680, y: 430 } });
  await player.page.getByRole("region", { name: "The chosen hex" }).getByText("3 tribesmen").waitFor();
});

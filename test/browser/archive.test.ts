import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useTheatre } from "../support/player.ts";

const theatre = useTheatre();

test("a game is exported from its menu, and opened in another browser by choosing or dropping the file", async () => {
  const player = await theatre.visit();
  await player.button("Play solo").click();
  await player.click("Recruit Tribesman");
  await player.endTurn();
  await player.click("Menu");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Export game")]);
  expect(download.suggestedFilename()).toMatch(/^worlds-fable-\w+-turn-2\.json$/);
  const path = await download.path();

  const other = await theatre.visit();
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.button("Import a game").click()]);
  await picker.setFiles({ name: "cut.json", mimeType: "application/json", buffer: readFileSync(path).subarray(0, 99) });
  await other.sees(/This file is not valid JSON/);
  await other.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync(path, "utf8"),
  );
  await other.sees("Turn 2");
  expect(await other.stock("People")).toBe(4);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { libraryFile } from "../../shared/gm/library/file.ts";
import { mapItem, npcItem, plainRows } from "../support/library.ts";
import { legacySheet } from "../support/npc-sheets.ts";
import { Player, useTheatre } from "../support/player.ts";
import { newGuest } from "../support/server.ts";

const theatre = useTheatre();
const SLOW = 120_000;

const rows = (player: Player) => player.page.locator(".library-entry b");

const drop = ({ page }: Player, text: string, on = page.getByRole("region", { name: "My library" })) =>
  on.evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);

test(
  "a GM prepares with no game, and takes the library to another browser",
  async () => {
    const gm = await theatre.visit();
    const { page } = gm;
    await page.getByRole("link", { name: "GM's library" }).click();
    await gm.sees("Your library is empty");
    const otherTab = new Player(await page.context().newPage());
    await otherTab.page.goto("/library");
    await otherTab.sees("Your library is empty");

    await drop(gm, JSON.stringify(legacySheet()));
    await gm.button("Import 1 NPC").click();
    await otherTab.sees("Ferry Ghoul");

    await gm.button("New encounter").click();
    await gm.button(/^Mossfang/).click();
    const rating = page.locator('.gauge-reading[aria-busy="false"] .gauge-rating');
    expect(await rating.innerText()).toBe("Easy");
    await page.getByLabel("Search foes").fill("ghoul");
    for (let pick = 0; pick < 4; pick++) await page.keyboard.press("Enter");
    await rating.getByText("Deadly").waitFor();
    await page.getByLabel("Name", { exact: true }).fill("");
    await gm.sees("An encounter's name cannot be empty.");
    expect(await gm.button("Save to my library").getAttribute("aria-disabled")).toBe("true");
    await page.getByLabel("Name", { exact: true }).fill("The ford");
    await gm.button("Save to my library").click();
    await gm.sees("Mossfang and Ferry Ghoul ×4");

    await gm.button("Copy The ford").click();
    await gm.button("Edit The ford (2)").click();
    await gm.button("Lair").click();
    await gm.button("Save to my library").click();
    await gm.sees("Lair · Level 3 · 3 Grey Wolves");
    await gm.button("Delete Ferry Ghoul").click();
    await gm.button("Delete").click();
    await gm.sees("2 of 2000 items");
    await page.reload();
    await gm.sees("2 of 2000 items");
    const [download] = await Promise.all([page.waitForEvent("download"), gm.button("Export library").click()]);
    const text = readFileSync(await download.path(), "utf8");

    const friend = await theatre.visit("/library");
    await drop(friend, text.replace('"count":4', '"count":0'));
    await friend.sees(/Nothing was imported: dropped.json has a fault at items\[0\].design.foes\[1\].count/);
    await drop(friend, text);
    await friend.sees("Added 2 items.");
    await friend.page.getByLabel("Library file").setInputFiles(await download.path());
    await friend.sees("Added 0 items. 2 already in your library.");
    expect(await rows(friend).allInnerTexts()).toEqual(["The ford", "The ford (2)"]);
  },
  SLOW,
);

test(
  "in a game, the gauge tries a real party, maps are saved and laid, and a sheet is dropped on the table",
  async () => {
    const guest = newGuest();
    await theatre.server.api(guest, "POST", "/library", libraryFile([mapItem("Open sea", plainRows("O")), npcItem()]));
    const { id } = await (await theatre.server.api(guest, "POST", "/lobbies", { role: "gm" })).json();
    const gm = await theatre.visit(`/game/${id}`, guest);
    await gm.button("Start game").click();
    await gm.button("Library").click();
    const before = theatre.server.saved(id).world;

    await gm.button("Save this map").click();
    await gm.page.getByLabel("Map's name").fill("Homeland");
    await gm.page.keyboard.press("Enter");
    await gm.button("Lay Homeland").waitFor();
    await gm.button("Lay Open sea").click();
    await gm.sees("It is 26 × 20 and this world is 36 × 28, so it lies in the middle.");
    await gm.page.getByLabel("Turn the land around it to ocean").check();
    await gm.sees(/will be cut off by the sea/);
    await gm.button("Lay the map").click();
    await gm.sees("Open sea is laid.");
    expect(theatre.server.saved(id).world.land.terrain).not.toEqual(before.land.terrain);
    await gm.button("Lay The world on turn 1").click();
    await gm.button("Lay the map").click();
    await gm.sees("The world on turn 1 is laid.");
    expect(theatre.server.saved(id).world.land.terrain).toEqual(before.land.terrain);

    await gm.button("Spawn Ferryman").click();
    await gm.sees(/The party wins \d+%/);
    const party = await gm.page.getByLabel("Against").locator("option:checked").innerText();
    expect(party).toContain(`${before.board.standings[0].name}: `);

    await drop(gm, JSON.stringify(legacySheet()), gm.page.locator("[data-painted]"));
    await gm.button("Import 1 NPC").click();
    await gm.button("Spawn Ferry Ghoul").click();
    const hand = gm.page.getByRole("region", { name: "To be placed" });
    await hand.getByText("Ferry Ghoul").last().waitFor();
    expect(await hand.locator(".gm-stack > .line > b").allInnerTexts()).toEqual(["Ferryman", "Ferry Ghoul"]);
  },
  SLOW,
);

import { expect, test } from "vitest";
import { listenTo } from "../support/listener.ts";
import { useTheatre } from "../support/player.ts";
import { conflictAt, east, order, scenario } from "../support/scenario.ts";

const theatre = useTheatre();

const MOST_TABS = 60;

/** Someone with a keyboard and a screen reader, who knows only names and what is said. */
async function unsighted(red = {}, world = {}) {
  const game = scenario({
    rules: "standard",
    turn: 3,
    blue: { ai: "easy" },
    ...world,
    red: {
      life: 9,
      power: 2,
      units: { tribesman: 4 },
      orders: [order("gatherFood", 4)],
      stock: { food: 40, wood: 20 },
      ...red,
    },
  });
  const player = await theatre.resume(game);
  const { page } = player;
  await page.evaluate(() => localStorage.setItem("guide", "false"));
  const said = await listenTo(page);
  await player.settle();
  const focus = async () => (await page.locator(":focus").ariaSnapshot()).split("\n")[0];
  return {
    player,
    async press(...keys: string[]) {
      await said();
      for (const key of keys) await player.press(key);
    },
    async hears(words: RegExp) {
      const lines: string[] = [];
      const listen = async () => {
        lines.push(...(await said()));
        return lines.join(" ");
      };
      await expect.poll(listen, { timeout: 15_000 }).toMatch(words);
    },
    isOn: (named: string) => expect.poll(focus, { timeout: 15_000 }).toContain(named),
    async tabTo(named: string) {
      for (let tabs = 0; !(await focus()).includes(named); tabs++) {
        expect(tabs, `Tab never reaches ${named}`).toBeLessThan(MOST_TABS);
        await page.keyboard.press("Tab");
      }
    },
  };
}

const MAP = 'application "World map';

test("a whole turn is played by keyboard, by names and by ear", async () => {
  const sites = [{ kind: "encounter", encounter: "bearCave", hex: east(3) }];
  const { player, press, hears, isOn, tabTo } = await unsighted({}, { sites });
  await isOn(MAP);
  await hears(/Turn 3\. Growth\..* 40 food\..* 4 people, of 9 at most\. 2 Power\./);

  await press("1");
  await tabTo('button "Recruit Tribesman: 5 food"');
  await press("Enter");
  await hears(/35 food\. 5 people, of 9 at most\. 1 person idle\./);

  await press("3", "Tab", "ArrowRight");
  await isOn('button "More: Gather food"');
  await press("ArrowDown", "Enter");
  await hears(/Hunt deer: 1 person\. Nobody idle\./);

  await press("Escape", "ArrowUp");
  await hears(/Plains \(1 north of home\)/);
  await press("n", "n");
  await hears(/\(3 east of home\).*Bear Cave.*to win/);
  await press("ArrowLeft", "ArrowLeft", "Space");
  await isOn('button "March here"');
  await press("Enter");
  await hears(/March.* dice?: \d stars?/);

  await isOn(MAP);

  await press("r");
  await player.takeDefaults();
  await hears(/Gather .* dice: \d+ stars?/);
  await press("Space");
  await isOn('button "Intervene');
  await press("Enter");
  await hears(/[01] Power\./);

  await press("Shift+Enter");
  await hears(/Turn 4\..*The day's work brought \d+ food/);
});

test("the sheet of keys opens over a dialog, and each dialog hands the focus back", async () => {
  const { player, press, isOn, tabTo } = await unsighted();
  await tabTo('button "Menu"');
  await press("Enter", "?");
  await player.dialog("Keys").getByText("Take the advice").waitFor();
  await press("Enter");
  await isOn('button "Keep playing"');
  await press("Enter");
  await isOn('button "Menu"');
  expect(await player.turn()).toBe(3);
});

test("a hex to expand into is found and taken by keyboard", async () => {
  const { player, press, hears, tabTo } = await unsighted({
    age: 1,
    village: {},
    stock: { food: 90, wood: 90, stone: 90, gold: 20 },
    policy: { steward: true },
  });
  await press("1");
  await tabTo('button "Buildings"');
  await press("Enter");
  await tabTo('button "Expand');
  await press("Enter", "n");
  await hears(/of home\)\. Enter takes this hex/);
  await press("Enter", "Enter");
  await hears(/The settlement grew by a hex/);
  expect(await player.turn()).toBe(4);
});

test("a conflict is entered, weighed and fought by keyboard, and its result is spoken", async () => {
  const { player, press, hears, isOn } = await unsighted({ hero: "ysolde" }, { sites: [conflictAt(east(1))] });
  await press("n", "Space");
  await isOn('button "Enter"');
  await press("Enter");
  await isOn('button "Confirm');
  await press("1");
  await hears(/target: .*% to hit/);
  await press("Shift+Enter");
  await hears(/Victory\. Gained: /);
  await player.takeDefaults();
  await isOn(MAP);
});

test("text size and motion are chosen by keyboard, and outlast a reload", async () => {
  const { player, press, tabTo } = await unsighted();
  const { page } = player;
  const looks = () =>
    page.evaluate(() => [getComputedStyle(document.body).fontSize, document.documentElement.matches(".still")]);
  expect(await looks()).toEqual(["15.5px", true]);
  await press("o");
  await player.button("Preferences").press("Enter");
  await player.button("As on this device").focus();
  await tabTo('button "Full"');
  await press("Enter");
  await player.button("Largest").press("Space");
  await page.reload();
  await player.settle();
  expect(await looks()).toEqual(["19.375px", false]);
});

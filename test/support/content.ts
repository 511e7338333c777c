import { expect, test } from "vitest";

/** Runs one test for each entry of a content table, and fails for an entry that has none. */
export function testEach(table: object, tests: Record<string, () => void>) {
  test("every entry has a test", () => {
    expect(Object.keys(tests).sort()).toEqual(Object.keys(table).sort());
  });
  for (const [id, run] of Object.entries(tests)) test(id, run);
}

export const PLENTY = { food: 100, wood: 100, stone: 100, metal: 100, gold: 100 };

/** How a player's stock changes while `act` runs. */
export function changeIn(player, act: () => void) {
  const before = player.stock;
  act();
  const goods = Object.keys({ ...before, ...player.stock });
  const changes = goods.map((good) => [good, (player.stock[good] ?? 0) - (before[good] ?? 0)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

/** What a command takes from the stock. */
export const priceOf = (player, type: string, fields = {}) =>
  Object.fromEntries(Object.entries(changeIn(player, () => player.do(type, fields))).map(([good, n]) => [good, -n]));

/** What red's rolled work brings home. */
export const harvestOf = ({ red }) => red.do("acceptWork").settle().events("worked")[0]?.gained ?? {};

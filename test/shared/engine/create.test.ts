import { expect, test } from "vitest";
import { createGame } from "../../../shared/engine/create.ts";
import { stateHash } from "../../../shared/engine/state-hash.ts";
import { viewFor } from "../../../shared/engine/view.ts";
import { commandSchema } from "../../../shared/rules/commands.ts";
import { gameOptionsSchema } from "../../../shared/rules/options.ts";

const options = (god = {}) => ({ rules: "original", size: "small", gods: [{ ai: null, ...god }, { ai: "easy" }] });
const create = (god = {}, secret = "the secret") =>
  createGame(gameOptionsSchema.parse(options(god)), "the seed", secret);

test("a god begins with 3 tribesmen, 10 food, 3 wood, a trait, and life and Power that add to 8", () => {
  const { god } = create().sections[0];
  expect(god).toMatchObject({
    life: 5,
    power: 3,
    stock: { food: 10, wood: 3 },
    parties: [{ units: { tribesman: 3 } }],
  });
  expect([god.traits.length, create({ life: 7 }).sections[0].god.power]).toEqual([1, 1]);
});

test("one seed and secret give one game", () => {
  expect(stateHash(create())).toBe(stateHash(create()));
  expect(stateHash(create({}, "another"))).not.toBe(stateHash(create()));
});

test("the first view holds neither seed nor secret nor rival", () => {
  const view = viewFor(create(), 0);
  expect(JSON.stringify(view)).not.toMatch(/the se(ed|cret)/);
  expect(view.atlas.parties).toEqual([]);
  expect(view.atlas.terrain.join("").replaceAll("?", "").length).toBeLessThanOrEqual(61);
});

test.each([
  { life: 2 },
  { life: 8 },
  { name: " " },
  { traits: ["stealth"] },
  { race: "elf", traits: ["mining"] },
  { race: "elf", traits: ["stealth", "strength"] },
])("a god with %j is not accepted", (god) => {
  expect(gameOptionsSchema.safeParse(options(god)).success).toBe(false);
});

test.each([
  { type: "split", party: 1, units: { tribesman: -1 } },
  { type: "load", party: 1, pack: { food: 0.5 } },
  { type: "offer", to: 1, give: { constructor: 1 }, want: {} },
  { type: "recruit", unit: "toString", at: 0 },
  { type: "intervene", roll: 1, stars: 0 },
  { type: "endTurn", seat: 1 },
])("%j is no command", (command) => {
  expect(commandSchema.safeParse(command).success).toBe(false);
});

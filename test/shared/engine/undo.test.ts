import { expect, test } from "vitest";
import { stateHash } from "../../../shared/engine/state-hash.ts";
import { east, order, scenario } from "../../support/scenario.ts";

const RECRUIT = { unit: "tribesman", at: east(0) };

test("undo takes back one command after another, to the very same state", () => {
  const game = scenario({ red: { stock: { food: 10, wood: 3 } } });
  const hash = stateHash(game.state);
  expect(game.red.do("recruit", RECRUIT).do("recruit", RECRUIT).do("undo").population).toBe(4);
  expect([game.red.do("undo").refusal("undo"), stateHash(game.state)]).toEqual(["nothingToUndo", hash]);
});

test("a rival's command neither seals it nor is taken back", () => {
  const { red, blue } = scenario();
  red.do("recruit", RECRUIT);
  blue.walkTo(east(11));
  expect([red.do("undo").population, blue.party().hex]).toEqual([3, east(11)]);
});

test.each([
  ["a march", (red) => red.walkTo(east(-1))],
  ["the work roll", (red) => red.do("rollWork")],
  ["a find", (red) => red.do("enter", { party: 1, site: 0 })],
  ["a fight", (red) => red.do("enter", { party: 1, site: 1 })],
  ["an offer", (red) => red.do("offer", { to: 1, give: { food: 1 }, want: {} })],
  ["the end of the turn", (red) => red.do("endTurn")],
])("%s seals what came before", (_, seal) => {
  const sites = ["honeyTree", "hydraFen"].map((encounter, steps) => ({
    kind: "encounter",
    encounter,
    hex: east(steps),
  }));
  const { red } = scenario({ sites, blue: { at: east(1) } });
  expect(seal(red.do("recruit", RECRUIT)).refusal("undo")).toBe("nothingToUndo");
});

test("no undo, split, merge or reload changes the dice", () => {
  const dice = (meddle) => {
    const game = scenario({ red: { race: "gnome" } });
    meddle(game);
    game.red.do("assign", { party: 1, orders: [order("gatherFood"), order("gatherResources"), order("huntDeer")] });
    return game.red.do("rollWork").me.tray.map(({ faces }) => faces);
  };
  const meddlings = [
    ({ red }) => red.do("recruit", RECRUIT).do("undo"),
    ({ red }) => red.do("merge", { party: 1, with: red.split({ tribesman: 2 }) }),
    (game) => Object.assign(game, { state: JSON.parse(JSON.stringify(game.state)) }),
    ({ blue }) => blue.walkTo(east(11)).endTurn(),
  ];
  for (const meddle of meddlings) expect(dice(meddle)).toEqual(dice(() => {}));
});

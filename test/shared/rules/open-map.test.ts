import { expect, test } from "vitest";
import { publicViewOf } from "../../../shared/engine/view.ts";
import { east, scenario } from "../../support/scenario.ts";

const world = (openMap: boolean) =>
  scenario({ fog: true, openMap, secret: "loaded dice", blue: { village: {}, stock: { food: 7771, wood: 9 } } });

test("an open map shows gods and spectators all the land and everyone on it, and a shut one does not", () => {
  const [open, shut] = [world(true), world(false)];
  expect(open.red.view.atlas.terrain).toEqual(open.land.terrain);
  expect([open, shut].map(({ red }) => red.view.atlas.settlements.length)).toEqual([1, 0]);
  expect([open, shut].map(({ state }) => publicViewOf(state).atlas.parties.length)).toEqual([2, 0]);
});

test("it shows rivals where they stood as the turn opened", () => {
  const game = world(true);
  const seen = () => game.red.view.atlas.parties.map(({ hex }) => hex);
  game.blue.walkTo(east(11));
  expect(seen()).toEqual([east(12)]);
  game.endTurn();
  expect(seen()).toEqual([east(11)]);
});

test("it shows no stocks and no secret, and brings nobody into contact", () => {
  const game = world(true);
  expect(JSON.stringify([game.red.view, publicViewOf(game.state)])).not.toMatch(/7771|loaded dice/);
  expect(game.red.refusal("offer", { to: 1, give: { food: 1 }, want: {} })).toBe("noContact");
});

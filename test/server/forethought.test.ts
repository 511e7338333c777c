import { expect, test } from "vitest";
import { Forethought } from "../../server/minds/forethought.ts";
import { think } from "../../server/minds/tasks.ts";
import { playSeat } from "../../shared/ai/table.ts";
import { east, scenario } from "../support/scenario.ts";

function table() {
  const game = scenario({ red: { stock: { food: 20, wood: 9, stone: 9 } }, blue: { ai: "normal", at: east(1) } });
  const asked = [];
  const minds = {
    async think(state, seats) {
      asked.push(seats);
      return think({ game: state, seats });
    },
  };
  const forethought = new Forethought(minds, "game");
  forethought.begin(game.state, [1]);
  return { game, asked, forethought };
}

test("what the AI worked out while the player played is used at the close", async () => {
  const { game, asked, forethought } = table();
  game.red.endTurn();
  expect([await forethought.play(game.state, [1]), asked.length]).toEqual([playSeat(game.state, 1), 1]);
});

test("it thinks again when the player has done something that it can see", async () => {
  const { game, asked, forethought } = table();
  game.red.do("offer", { to: 1, give: { stone: 9 }, want: { wood: 1 } }).endTurn();
  const played = await forethought.play(game.state, [1]);
  expect([played, asked.length]).toEqual([playSeat(game.state, 1), 2]);
  expect(played.sections[1].god.thisTurn.replies).toHaveLength(1);
});

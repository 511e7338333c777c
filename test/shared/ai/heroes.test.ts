import { expect, test } from "vitest";
import { settleTurn } from "../../../shared/ai/table.ts";
import { isOver } from "../../../shared/model/game.ts";
import { failOnFault, newGame, playOut, seats } from "./games.ts";

const STARTING_LEVEL = 5;

test("tribes win conflicts, meet their Villains again, and use all that a hero can do", () => {
  const used = new Set<string>();
  const levels: number[] = [];
  for (const seed of ["sword", "shield", "spear"]) {
    let game = newGame(seed, { gods: seats("normal", "normal", "hard", "hard") });
    while (!isOver(game.world.board)) {
      game = settleTurn(game, (move) => {
        failOnFault(move);
        const { command } = move;
        for (const word of [command.type, command.by, command.change?.kind, command.choice?.kind ?? command.choice]) {
          used.add(word);
        }
      });
    }
    if (game.world.nemeses.some(({ meetings }) => meetings > 1)) used.add("rematch");
    levels.push(...game.sections.map(({ god }) => god.hero.sheet.skills.length));
  }
  const deeds = ["rematch", "onward", "tent", "bond", "restock", "buy", "equip", "invent", "hero", "god", "power"];
  expect(deeds.filter((deed) => !used.has(deed))).toEqual([]);
  expect(levels.filter((level) => level > STARTING_LEVEL).length).toBeGreaterThanOrEqual(10);
});

test("under the original rules most tribes settle, and most never die out", () => {
  const gods = ["frost", "famine"].flatMap((seed) =>
    playOut(newGame(seed, { rules: "original" })).sections.map(({ god }) => god),
  );
  expect(gods.filter(({ settlements }) => settlements.length > 0).length).toBeGreaterThanOrEqual(7);
  expect(gods.filter(({ timesWipedOut }) => timesWipedOut > 0).length).toBeLessThanOrEqual(3);
});

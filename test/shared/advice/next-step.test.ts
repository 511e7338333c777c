import { describe, expect, test } from "vitest";
import { adviseTrait } from "../../../shared/advice/answers.ts";
import { adviseNextStep } from "../../../shared/advice/next-step.ts";
import { adviseOrders } from "../../../shared/advice/orders.ts";
import { settleTurn } from "../../../shared/ai/table.ts";
import { CLASSICAL_AGE } from "../../../shared/content/ages.ts";
import { isOver } from "../../../shared/model/game.ts";
import { scenario } from "../../support/scenario.ts";
import { type Player, Table } from "../../support/table.ts";
import { newGame, seats } from "../ai/games.ts";

const MOST_STEPS = 60;
const LONGEST_SENTENCES = 170;

function followAdvisor(player: Player): void {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const step = adviseNextStep(player.view);
    if (step) expect(step.text).toMatch(new RegExp(`^[A-Z](?!.*(undefined|NaN)).{10,${LONGEST_SENTENCES}}\\.$`));
    if (step?.command) player.do(step.command.type, step.command);
    else if (player.me.adventure || player.me.ordeal) player.do("answer", { choice: "auto" });
    else return;
  }
  throw new Error("The advisor went round in circles");
}

function playAsAdvised(table: Table): void {
  const { red } = table;
  while (!isOver(table.board)) {
    followAdvisor(red);
    for (const [party, orders] of adviseOrders(red.view)) red.do("assign", { party, orders });
    for (const command of ["rollWork", "endTurn"]) {
      if (red.me.phase !== "wonders") followAdvisor(red.do(command));
    }
    table.state = settleTurn(table.state);
  }
}

describe("adviseNextStep", () => {
  test.each(["human", "dwarf", "gnome", "troll", "drow"])("leads a %s newcomer to the Classical Age", (race) => {
    const table = new Table(newGame(race, { gods: [{ ai: null, race }, ...seats("easy", "normal")] }));
    playAsAdvised(table);
    expect(table.red.me.age).toBe(CLASSICAL_AGE);
  });

  test("never loops or is refused under the original rules", () => {
    playAsAdvised(new Table(newGame("old", { rules: "original", gods: seats(null, "normal") })));
  });

  test("gives the command with its reason", () => {
    expect(adviseNextStep(scenario({ rules: "standard" }).red.view)).toMatchObject({
      text: "Recruit a tribesman: five of them earn 3 xp.",
      command: { type: "recruit", unit: "tribesman" },
    });
  });

  test("with nothing to buy, says what the people are saving for", () => {
    const advice = (life: number) =>
      adviseNextStep(
        scenario({ rules: "standard", red: { life, units: { tribesman: life }, stock: { food: 9, wood: 2 } } }).red
          .view,
      );
    expect(advice(5)).toMatchObject({ text: expect.stringMatching(/saving up.*seven tribesmen earn/), command: null });
    expect(advice(9)).toMatchObject({ text: expect.stringMatching(/saving up.*village/), command: null });
  });

  test("has nothing to say once the turn is ended", () => {
    expect(adviseNextStep(scenario().red.endTurn().view)).toBeNull();
  });
});

test("the advised trait helps a people find food, unless it can do no better", () => {
  const traitOf = (race) => adviseTrait("standard", { race, age: 0, traits: [] });
  expect(["human", "goblin", "gnome"].map(traitOf)).toEqual(["perception", "stealth", "intelligence"]);
});

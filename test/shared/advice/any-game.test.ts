import { expect, test } from "vitest";
import { adviseNextStep } from "../../../shared/advice/next-step.ts";
import { adviseIdle, adviseOrders } from "../../../shared/advice/orders.ts";
import { playSeat } from "../../../shared/ai/table.ts";
import { seatsToPlay } from "../../../shared/engine/close-turn.ts";
import { forAnyLuck, midGame, randomSteps } from "../../support/random-play.ts";
import { Player, Table } from "../../support/table.ts";
import { failOnFault } from "../ai/games.ts";

const MOST_STEPS = 150;

/** Players do not follow the advisor, so it has to make sense of whatever they have done. */
test("from any game, at any point in a turn, advice is legal and comes to an end, and so does the AI", () => {
  forAnyLuck(25, (random) => {
    for (const { after: game } of randomSteps(random, midGame(random), 40)) {
      const [seat] = seatsToPlay(game);
      if (seat === undefined || random() > 0.25) continue;
      expect(seatsToPlay(playSeat(game, seat, failOnFault))).not.toContain(seat);

      const player = new Player(new Table(game), seat);
      let steps = 0;
      for (let step = adviseNextStep(player.view); step; step = adviseNextStep(player.view)) {
        if (step.command) player.do(step.command.type, step.command);
        else if (player.me.adventure || player.me.ordeal) player.do("answer", { choice: "auto" });
        else break;
        expect(++steps).toBeLessThan(MOST_STEPS);
      }
      for (const advise of [adviseIdle, adviseOrders]) {
        for (const [party, orders] of advise(player.view)) player.do("assign", { party, orders });
      }
    }
  });
});

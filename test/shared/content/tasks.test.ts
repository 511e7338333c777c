import { describe, expect } from "vitest";
import { TASKS } from "../../../shared/content/tasks.ts";
import { harvestOf, testEach } from "../../support/content.ts";
import { east, order, scenario, scenarioWhere, workRolled } from "../../support/scenario.ts";

/** A Human people whose only members are on one job. */
const crew = (job, god = {}, world = {}) => ({
  ...world,
  red: { age: 1, units: { [job.unit]: job.count }, orders: [job], ...god },
});
const yields = (spec, ...stars) => stars.map((count) => harvestOf(workRolled(spec, count)));
const refusal = (spec) => scenario(spec).red.refusal("assign", { party: 1, orders: spec.red.orders });

/** The dice of a Giant (4/1/2), without the traits and with them. */
const dice = (spec, ...named) =>
  [[], named].map(
    (traits) => scenario({ ...spec, red: { ...spec.red, race: "giant", traits } }).red.do("rollWork").diceRolled[0],
  );

const herders = (job, cattle, god = {}) => crew(job, { stock: { food: 30, wood: 9, cattle }, ...god });
const HARBOUR = { village: { buildings: ["docks"] } };

describe("tasks", () =>
  testEach(TASKS, {
    gatherFood() {
      const job = order("gatherFood", 3);
      expect(yields(crew(job), 0, 1, 3)).toEqual([{}, { food: 3 }, { food: 9 }]);
      expect(yields(crew(job, {}, { ground: "desert" }), 0, 1, 3)).toEqual([{}, {}, { food: 6 }]);
      expect(dice(crew(job), "perception")).toEqual([2, 3]);
      const foragers = ["warrior", "archer", "miner"].map((unit) => refusal(crew(order("gatherFood", 1, unit))));
      expect(foragers).toEqual([null, null, "wrongWorker"]);
    },
    gatherResources() {
      const spec = crew(order("gatherResources", 3));
      expect(yields(spec, 1, 2)).toEqual([
        { wood: 2, stone: 1 },
        { wood: 3, stone: 3 },
      ]);
      expect(dice(spec, "perception", "strength")).toEqual([2, 3]);
    },
    gatherWood() {
      const near = (hex) => crew(order("gatherWood", 3), {}, { terrain: { forest: [hex] } });
      expect([yields(near(east(1)), 2), refusal(near(east(2)))]).toEqual([[{ wood: 6 }], "cannotDoTask"]);
    },
    gatherStone() {
      const near = (hex) => crew(order("gatherStone", 3), {}, { terrain: { desert: [hex] } });
      expect([yields(near(east(1)), 2), refusal(near(east(2)))]).toEqual([[{ stone: 6 }], "cannotDoTask"]);
    },
    huntDeer() {
      const job = order("huntDeer", 2);
      expect(yields(crew(job, { race: "elf" }), 1, 2, 3)).toEqual([{}, { food: 6 }, { food: 6 }]);
      expect(dice(crew(job), "stealth")).toEqual([1, 2]);
      expect(dice(crew(job, { stock: { dogs: 3 } }))[0]).toBe(2);
    },
    huntBoar() {
      const hunt = ({ red }) => red.do("rollWork").settle().events("hunt")[0];
      const game = scenarioWhere(crew(order("huntBoar", 9)), (tried) => hunt(tried).battle?.fighters[1].length === 4);
      const { battle } = game.red.events("hunt")[0];
      expect([battle.winner, battle.fighters[1][0], game.red.stock.food]).toEqual([0, { kind: "boar", life: 1 }, 32]);

      const parties = [{ at: east(1), units: { tribesman: 3 }, orders: [order("huntBoar", 3)] }];
      expect(
        scenario(crew(order("huntBoar", 3), { parties }))
          .endTurn()
          .red.events("hunt"),
      ).toHaveLength(1);
    },
    huntMammoth() {
      const spec = crew(order("huntMammoth", 5, "tribesman", 0), {}, { sites: [{ kind: "mammoth", hex: east(1) }] });
      const game = scenarioWhere(spec, ({ red }) => {
        const [{ battle, lost }] = red.do("rollWork").settle().events("hunt");
        return battle.winner === 0 && lost.tribesman === 1;
      });
      const { steps, fighters } = game.red.events("hunt")[0].battle;
      const gore = steps.find(({ side, kind }) => side === 1 && kind === "attack");
      expect([fighters[1], gore.faces.length]).toEqual([[{ kind: "mammoth", life: 6 }], 6]);
      expect([game.red.stock.food, game.red.population, game.endTurn().land.sites]).toEqual([30, 4, []]);
    },
    build() {
      const spec = crew(order("build", 2, "slave", 300), { projects: [{ kind: "house", progress: 10 }] });
      expect(workRolled(spec, 3).endTurn().red.me.projects[0].progress).toBe(70);
      expect(dice(spec, "strength", "intelligence")).toEqual([6, 8]);
    },
    cutWood() {
      const job = order("cutWood", 2, "lumberjack");
      const world = { terrain: { forest: [east(2)] } };
      const spec = crew(
        job,
        { parties: [{ at: east(2), units: { lumberjack: 2 }, pack: { food: 9 }, orders: [job] }] },
        world,
      );
      expect(dice(spec, "strength")).toEqual([4, 5]);
      const game = workRolled(spec, 2).endTurn(2);
      expect(game.red.party(2).pack.wood).toBe(8);
      expect(game.red.refusal("assign", { party: 2, orders: [job] })).toBe("cannotDoTask");
      expect(game.red.walkTo(east(1), { party: 2 }).party(2)).toMatchObject({ laden: false, pack: {} });
      expect(game.red.stock.wood).toBe(7 + 8);
    },
    tendFarm() {
      const farms = { village: { buildings: ["farm", "farm"] } };
      const spec = crew(order("tendFarm", 2, "farmer", 200), farms);
      expect(yields(spec, 0, 1, 2, 3)).toEqual([{}, { food: 2 }, { food: 2 }, { food: 4 }]);
      expect(refusal(crew(order("tendFarm", 3, "slave", 200), farms))).toBe("taskFull");
      expect(dice(spec, "botany")).toEqual([2, 3]);
    },
    tame() {
      const sites = [{ kind: "herd", animal: "horses", hex: east(1) }];
      const job = order("tame", 1, "farmer", 0);
      const horses = (stars) => workRolled(crew(job, {}, { sites }), stars).endTurn().red.stock.horses;
      expect([horses(0), horses(1), refusal(crew(job, { age: 0 }, { sites }))]).toEqual([undefined, 2, "cannotDoTask"]);
      expect(dice(crew(job, {}, { sites }), "animalInteraction")).toEqual([2, 3]);
    },
    milk() {
      expect(yields(herders(order("milk", 1, "farmer"), 7), 0, 1, 3)).toEqual([{}, { food: 2 }, { food: 3 }]);
      expect(refusal(herders(order("milk", 2, "farmer"), 7))).toBe("taskFull");
    },
    breed() {
      expect(yields(herders(order("breed", 1, "farmer", "cattle"), 1), 0, 1, 3)).toEqual([
        {},
        { cattle: 1 },
        { cattle: 2 },
      ]);
      expect(refusal(herders(order("breed", 1, "farmer", "dogs"), 1))).toBe("cannotDoTask");
      expect(refusal(herders(order("breed", 2, "farmer", "cattle"), 1))).toBe("taskFull");
    },
    slaughter() {
      const job = order("slaughter", 1, "farmer");
      expect(yields(herders(job, 9), 2)).toEqual([{ cattle: -2, food: 6 }]);
      expect(yields(herders(job, 9, { policy: { cattleKept: 8 } }), 2)).toEqual([{ cattle: -1, food: 3 }]);
      expect(dice(herders(job, 9), "strength")).toEqual([4, 5]);
    },
    mine() {
      const quarry = { village: { buildings: ["quarry"] } };
      const job = order("mine", 2, "slave", 100);
      expect(yields(crew(job, quarry), 2)).toEqual([{ stone: 4 }]);
      expect(refusal(crew(order("mine", 4, "miner", 100), quarry))).toBe("taskFull");
      expect(dice(crew(job, quarry, { ground: "mountains" }), "mining")).toEqual([5, 6]);
    },
    buildBoat() {
      const spec = crew(order("buildBoat", 1, "fisherman"), HARBOUR);
      expect(workRolled(spec, 0).endTurn().red.me).toMatchObject({ boats: 0, stock: { wood: 3 } });
      expect(workRolled(spec, 1).endTurn().red.me).toMatchObject({ boats: 1, stock: { wood: 3 } });
      expect(dice(spec, "intelligence")).toEqual([2, 3]);
    },
    fish() {
      const spec = crew(order("fish", 2, "fisherman"), { ...HARBOUR, boats: 1 });
      expect(yields(spec, 2)).toEqual([{ food: 4 }]);
      expect(refusal(crew(order("fish", 3, "fisherman"), { ...HARBOUR, boats: 1 }))).toBe("taskFull");
      expect(dice(spec, "dexterity")).toEqual([1, 2]);
    },
  }));

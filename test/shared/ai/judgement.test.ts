import { describe, expect, test } from "vitest";
import { defaultAnswer } from "../../../shared/advice/answers.ts";
import { canSpare } from "../../../shared/advice/household.ts";
import { BEST_SKILL } from "../../../shared/advice/mind.ts";
import { planOf } from "../../../shared/advice/plan/plan.ts";
import { LEANINGS } from "../../../shared/ai/leanings.ts";
import { playSeat } from "../../../shared/ai/table.ts";
import { scenario } from "../../support/scenario.ts";
import { failOnFault } from "./games.ts";

const mindOf = (temperament: string) => ({ ...LEANINGS[temperament], ...BEST_SKILL });
const raidedOn = (turn: number) => ({ dealings: [{ seat: 1, turn, kind: "raid", size: 9 }] });

const village = (god = {}, world = {}) =>
  scenario({
    rules: "standard",
    turn: 22,
    ...world,
    red: {
      age: 2,
      life: 8,
      units: { tribesman: 8 },
      village: { buildings: ["farm"] },
      stock: { food: 30, wood: 40 },
      ...god,
    },
  });

const boughtFor = (purpose: string, game, temperament = "scholar") =>
  planOf(game.red.view, mindOf(temperament))
    .filter((wish) => wish.purpose === purpose)
    .map(({ purchase }) => purchase.building ?? purchase.unit);

describe("after a raid", () => {
  test.each([
    ["a people walls itself in", raidedOn(20), {}, ["woodenWalls"]],
    ["but not for an old one", raidedOn(5), {}, []],
    ["or under a truce", raidedOn(20), { pacts: [{ kind: "truce", seats: [0, 1], until: 30 }] }, []],
  ])("%s", (_, god, world, bought) => {
    expect(boughtFor("shelter", village(god, world))).toEqual(bought);
  });

  test("it arms with the metal that it has", () => {
    const stock = { food: 30, wood: 40, metal: 7 };
    expect(boughtFor("defence", village({ stock }))).toEqual([]);
    expect(boughtFor("defence", village({ stock, ...raidedOn(20) }))).toEqual(["blacksmith", "warrior", "warrior"]);
  });
});

describe("wonders", () => {
  const finished = { projects: [{ kind: "wonder", progress: 100 }] };

  test.each([
    ["taste decides", {}, {}, "pyramid"],
    ["unless a gift meets a goal", { units: { tribesman: 6, archer: 2 } }, {}, "stoneArmy"],
    ["or it fears a raid", raidedOn(20), { wondersTaken: ["stoneArmy"] }, "titan"],
  ])("%s", (_, god, world, wonder) => {
    expect(defaultAnswer(village({ ...finished, ...god }, world).red.view, mindOf("builder"))).toBe(wonder);
  });

  test("a rival's wonder brings its own forward", () => {
    const god = { stock: { food: 30, wood: 9, gold: 10 } };
    const placesIn = (world) =>
      [1, 1.5, 2, 3].map((wonder) => {
        const plan = planOf(village(god, world).red.view, {
          ...mindOf("scholar"),
          favours: { wonder },
          goalsAtOnce: 9,
        });
        const place = plan.findIndex(({ purpose }) => purpose === "wonder");
        return place < 0 ? Infinity : place;
      });
    const [racing, alone] = [placesIn({ wondersTaken: ["titan"] }), placesIn({})];
    expect(racing.filter((place, index) => place > alone[index])).toEqual([]);
    expect(racing).not.toEqual(alone);
  });
});

test.each([
  ["troll", ["lightCavalry"]],
  ["gnome", []],
])("a %s raider mounts its warriors only if they fight better for it", (race, bought) => {
  const riders = { race, traits: ["strength"], units: { warrior: 7, tribesman: 1 }, technologies: ["saddles"] };
  const god = { ...riders, village: { buildings: ["farm", "blacksmith"] }, stock: { food: 30, wood: 9, horses: 1 } };
  expect(boughtFor("war", village(god), "raider")).toEqual(bought);
});

test.each([
  ["raider", true],
  ["builder", false],
])("out of season, a %s who knows no neighbour sends a scout: %s", (temperament, scouts) => {
  const game = village({ ai: "hard", temperament }, { fog: true, turn: 25 });
  game.state = playSeat(game.state, 0, failOnFault);
  expect(game.red.me.parties.length > 1).toBe(scouts);
});

test("a small people sends nobody abroad who is needed to build", () => {
  const small = { age: 1, village: {}, units: { tribesman: 4, lumberjack: 1 }, stock: { food: 4, wood: 30 } };
  const spares = (projects) => canSpare(village({ ...small, projects }).red.view, { tribesman: 1 });
  expect([spares([]), spares([{ kind: "farm" }])]).toEqual([true, false]);
});

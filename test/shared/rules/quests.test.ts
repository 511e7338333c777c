import { describe, expect, test } from "vitest";
import { STORIES } from "../../../shared/content/quests/stories.ts";
import { east, scenario } from "../../support/scenario.ts";
import { besideTrial } from "../../support/trials.ts";

const offered = (story) => [{ id: 1, of: { kind: "story", story }, state: "offered", due: 3, mark: 0, verdict: null }];
const withStory = (story, red = {}, world = {}) =>
  scenario(besideTrial("brownWater", { quests: offered(story), ...red }, world));
const stateOf = ({ red }) => red.me.quests[0].state;
const step = (name) => ({ id: 1, step: name });

const STORED = { stock: { food: 900, wood: 900 } };

describe("a story", () => {
  test("is offered from turn 5, one at a time and never twice, and an ignored one costs nothing", () => {
    const game = scenario(besideTrial("brownWater", STORED, { blue: STORED }));
    expect(game.endTurn(3).red.me.quests).toEqual([]);
    expect(game.endTurn().red.events("questOffered")).toHaveLength(1);
    const { quests } = game.endTurn(24).red.me;
    // No forest or river is near, and the tribe is in the Stone Age.
    expect(quests.map(({ of }) => of.story).sort()).toEqual(["emptyCradle", "foxWedding", "somethingToTell"]);
    expect(quests.map(({ state }) => state)).toEqual(["passed", "passed", "passed"]);
    expect(game.blue.me.quests).toEqual([]);
  });

  test("does not come in a game without trials, and nor does a character goal", () => {
    const game = scenario(besideTrial("brownWater", {}, { ordealsOff: ["trial"], turn: 6 }));
    expect(game.endTurn().red.me.quests).toEqual([]);
    expect(game.red.refusal("aspire", { to: { kind: "deepen", aspect: "singing", tier: 1 } })).toBe("because");
  });

  test("that asks for an offering is paid for at once, if the stock holds it", () => {
    expect(withStory("foxWedding", { stock: { food: 5 } }).red.refusal("quest", step("offer"))).toBe("cannotAfford");
    const { red } = withStory("foxWedding");
    const { coins } = red.sheet;
    red.do("quest", step("offer"));
    expect([red.stock.food, red.sheet.coins - coins, red.me.hero.character.keepsakes[0].id]).toEqual([
      14,
      80,
      "foxBrush",
    ]);
    expect(red.refusal("quest", step("offer"))).toBe("noSuch");
  });

  test("counts only what is done after it is taken", () => {
    const sites = [{ kind: "encounter", encounter: "fallenStar", hex: east(1) }];
    const game = withStory("somethingToTell", { deeds: { encounters: 4 } }, { sites });
    game.red.do("quest", step("take"));
    expect(stateOf(game.endTurn())).toBe("open");
    game.red.do("enter", { party: 1, site: 0 });
    expect(stateOf(game.endTurn())).toBe("done");
    expect(game.red.events("quest")[0].result.notes[0]).toBe(STORIES.somethingToTell.done);
  });

  test("that is taken and not done costs its loss as its last turn closes", () => {
    const game = withStory("askTheTrees", { stock: { food: 99, wood: 99 } });
    game.red.do("quest", step("take"));
    expect([stateOf(game.endTurn(6)), stateOf(game.endTurn())]).toEqual(["open", "failed"]);
    expect(game.red.events("quest")[0].result.toll.goods).toEqual({ wood: 3 });
  });

  test("counts a stay by a terrain only away from home", () => {
    const parties = [{ at: east(6), units: { tribesman: 1 }, pack: { food: 9, wood: 9 } }];
    const game = withStory("askTheTrees", { parties }, { terrain: { forest: [east(-1), east(7)] } });
    game.red.do("quest", step("take"));
    expect(game.endTurn().red.me.quests[0].mark).toBe(0);
    game.red.me.hero.party = 2;
    expect([stateOf(game.endTurn()), stateOf(game.endTurn())]).toEqual(["open", "done"]);
  });
});

describe("a character goal", () => {
  function aspiring(to, aspects = {}) {
    const parties = [{ at: east(6), units: { tribesman: 1 }, pack: { food: 20, wood: 20 } }];
    const game = scenario(besideTrial("brownWater", { parties, sheet: { fabula: 2 } }));
    Object.assign(game.red.me.hero.character, { aspects, responses: ["learn", "avoid", "change", "overcome"] });
    game.red.me.hero.party = 2;
    game.red.do("aspire", { to });
    return game;
  }
  const characterOf = ({ red }) => red.me.hero.character;

  test("raises an Aspect, weakens a Trigger or moves a Response up", () => {
    expect(characterOf(aspiring({ kind: "deepen", aspect: "trickery", tier: 1 }).endTurn(2)).aspects).toEqual({
      trickery: 1,
    });
    expect(
      characterOf(aspiring({ kind: "outgrow", aspect: "drowned", tier: 0 }, { drowned: 1 }).endTurn(2)).aspects,
    ).toEqual({});
    const { responses } = characterOf(aspiring({ kind: "favour", response: "change" }).endTurn(3));
    expect(responses).toEqual(["learn", "change", "avoid", "overcome"]);
  });

  test("masters an Art whose prerequisite holds", () => {
    const to = { kind: "master", art: "risingSong" };
    expect(() => aspiring(to, { singing: 1 })).toThrow(/not open/);
    const game = aspiring(to, { singing: 2 });
    game.red.me.deeds.encounters = 2;
    expect(characterOf(game.endTurn()).arts).toEqual(["risingSong"]);
  });

  test("is for the next tier only, is held one at a time, and costs a Fabula Point to give up", () => {
    expect(() => aspiring({ kind: "deepen", aspect: "singing", tier: 1 }, { singing: 3 })).toThrow(/not open/);
    const { red } = aspiring({ kind: "deepen", aspect: "singing", tier: 1 });
    expect(() => red.do("aspire", { to: { kind: "favour", response: "avoid" } })).toThrow(/already/);
    expect(red.do("quest", step("drop")).sheet.fabula).toBe(1);
  });
});

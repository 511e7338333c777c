import { describe, expect, test } from "vitest";
import { settleTurn } from "../../../shared/ai/table.ts";
import { ordealKey, resolverOf } from "../../../shared/content/ordeals.ts";
import { TRIALS } from "../../../shared/content/trials/trials.ts";
import { createGame } from "../../../shared/engine/create.ts";
import { streamFor } from "../../../shared/kernel/random.ts";
import { meetsPrerequisite } from "../../../shared/rules/trials/character.ts";
import { award } from "../../../shared/rules/trials/prizes.ts";
import { heroSeeker } from "../../../shared/rules/trials/seekers.ts";
import { SAVE_FORMAT } from "../../../shared/saves/format.ts";
import { openSave } from "../../../shared/saves/open.ts";
import { changedParts } from "../../../shared/saves/parts.ts";
import { ordealFor } from "../../../shared/world/ordeals.ts";
import { east, ordealAt, scenario, scenarioWhere } from "../../support/scenario.ts";
import { Table } from "../../support/table.ts";
import { besideTrial } from "../../support/trials.ts";

const face = ({ red }, site = 0) => red.do("enter", { party: 1, site });
const played = (spec, isWanted) =>
  scenarioWhere(spec, (game) => isWanted(face(game).answer("auto").me.ordeal.result, game));
const attempt = (approach = 0, awakened = {}) => ({ choice: { kind: "attempt", approach, awakened } });

test("a win pays the tribe and the hero, gives a level, counts for goals and clears the site", () => {
  const game = played(besideTrial("foxAtTheFord"), ({ hasWon }) => hasWon);
  const before = scenario(besideTrial()).red;
  const { red } = game;
  expect([red.stock.food, red.sheet.coins, red.me.deeds]).toEqual([25, before.sheet.coins + 80, { encounters: 1 }]);
  expect(red.me.hero.character.keepsakes).toEqual([{ id: "foxBrush", durability: 2, isCarried: true }]);
  expect(red.answer("done").me.question).toEqual({ kind: "level" });
  expect(game.endTurn().land.sites).toEqual([]);
});

test("a loss costs the tribe, and the Hits last until a night at home", () => {
  const game = played(
    besideTrial("foxAtTheFord", { hero: "pell" }),
    ({ hasWon, notes }) => !hasWon && notes.length === 0,
  );
  expect([game.red.stock.food, game.red.me.deeds]).toEqual([17, {}]);
  expect(game.red.me.hero.character.hits).not.toEqual({});
  expect(game.endTurn().red.me.hero.character.hits).toEqual({});
});

test("a Condition outlasts the Hits, and ends after two turns at home", () => {
  const game = played(
    besideTrial("lastEmber", { sheet: { attributes: { dexterity: 6, might: 6, insight: 6, willpower: 6 } } }),
    (_, { red }) => red.me.hero.character.conditions.length > 0,
  );
  const conditions = () => game.endTurn().red.me.hero.character.conditions.length;
  expect(game.red.answer("done").refusal("quest", { id: 1, step: "drop" })).toBe("because");
  expect([conditions(), conditions()]).toEqual([1, 0]);
});

test("people with no hero can win, but gain no coins, level or prize", () => {
  const { red } = played(besideTrial("foxAtTheFord", { hero: undefined }), ({ hasWon }) => hasWon);
  expect(red.me.ordeal.result).toMatchObject({ levels: 0, notes: [] });
  expect(Object.keys(red.me.ordeal.result.reward)).toEqual(["goods"]);
});

test("no god meets a trial twice", () => {
  const game = scenario({
    ...besideTrial(),
    sites: [1, -1].map((steps) => ordealAt(east(steps), "trial", "brownWater")),
  });
  face(game).endTurn();
  expect(game.endTurn().red.refusal("enter", { party: 1, site: 1 })).toBe("alreadyMet");
  const [last, ...met] = Object.keys(TRIALS).map((script) => ordealKey({ kind: "trial", script }));
  const draw = (keys) =>
    ordealFor("trial", { hex: east(3), level: 3 }, { ...game.land, sites: [] }, keys, streamFor("draw"));
  expect([ordealKey(draw(met)), draw([last, ...met])]).toEqual([last, undefined]);
});

test("an illegal choice is refused, and leaves the trial as it was", () => {
  const { red } = scenario(besideTrial("brownWater", { stock: { food: 9 } }));
  expect(red.refusal("ordeal", attempt())).toBe("noSuch");
  face({ red });
  const reasons = [
    [attempt(7), /no such approach/],
    [attempt(2), /need 2 more wood/],
    [attempt(0, { hone: "constructor" }), /no such Aspect/],
    [{ choice: { kind: "intervene" } }, /No roll is waiting/],
  ];
  for (const [fields, reason] of reasons) expect(() => red.do("ordeal", fields)).toThrow(reason);
  expect([red.refusal("endTurn"), red.refusal("undo"), red.view.ordeal.attempts]).toEqual([
    "questionOpen",
    "nothingToUndo",
    [],
  ]);
});

test("a game read back at a waiting roll plays on in the same way, and Power is taken from the god", () => {
  const game = scenarioWhere(
    besideTrial(),
    (one) => face(one).do("ordeal", attempt()).view.ordeal.attempts[0].result === null,
  );
  const [copy, { power }] = [new Table(JSON.parse(JSON.stringify(game.state))), game.red.me];
  for (const { red } of [game, copy]) red.do("ordeal", { choice: { kind: "intervene" } }).answer("auto");
  expect(copy.state).toEqual(game.state);
  const spent = game.red.view.ordeal.attempts[0].rolls.at(-1).power;
  expect([spent > 0, game.red.me.power]).toEqual([true, power - spent]);
});

test("every trial, saved and opened at each prompt, plays on to the same end", () => {
  const reopened = ({ state }) => new Table(openSave({ format: SAVE_FORMAT, parts: changedParts(null, state) }));
  for (const id of Object.keys(TRIALS)) {
    const kept = scenario({ ...besideTrial(id), secret: id });
    face(kept);
    let saved = reopened(kept);
    while (!kept.red.me.ordeal.result) {
      const [choice] = resolverOf("trial").choices(kept.red.view.ordeal);
      for (const { red } of [kept, saved]) red.do("ordeal", { choice });
      saved = reopened(saved);
    }
    expect(saved.red.answer("done").me, id).toEqual(kept.red.answer("done").me);
  }
});

test("an AI tribe walks to a trial and plays it, with no command refused", () => {
  const spec = besideTrial(
    "lostChild",
    { ai: "hard", hero: "linnet", units: { tribesman: 5 }, life: 8 },
    { blue: { ai: "easy" } },
  );
  let { state } = scenario({ ...spec, sites: [ordealAt(east(2), "trial", "lostChild")] });
  const faults = [];
  for (let turn = 0; turn < 8; turn++)
    state = settleTurn(state, (move) => (move.refusal || move.error) && faults.push(move));
  expect([faults, state.sections[0].god.ordealsMet]).toEqual([[], ["trial:lostChild"]]);
  expect(state.sections[0].god.quests.some(({ state }) => state !== "offered" && state !== "passed")).toBe(true);
});

test("a new world has a trial for each god, unless they are turned off", () => {
  const options = {
    rules: "standard",
    size: "small",
    quick: false,
    gods: ["Ash", "Brine"].map((name) => ({ name, ai: null })),
  };
  const count = (ordealsOff) =>
    createGame({ ...options, ordealsOff }, "seed", "secret").world.land.sites.filter(
      ({ ordeal }) => ordeal?.kind === "trial",
    ).length;
  expect([count([]), count(["trial"])]).toEqual([2, 0]);
});

describe("a hero's character", () => {
  test("is recast with exactly twelve points, until a first trial", () => {
    const game = scenario(besideTrial());
    const responses = ["learn", "avoid", "change", "overcome"];
    const aspects = { thePack: 3, trickery: 3, singing: 3, wary: 3 };
    expect(() => game.red.do("recast", { responses, aspects: { ...aspects, proud: 1 } })).toThrow(
      /12 points on Aspects, not 13/,
    );
    expect(() => game.red.do("recast", { responses: responses.with(0, "avoid"), aspects })).toThrow(/one die/);
    const { natures, aids } = face({ red: game.red.do("recast", { responses, aspects }) }).view.ordeal.seeker;
    expect([natures.learn, natures.overcome, aids.map(({ id }) => id)]).toEqual([10, 4, Object.keys(aspects)]);
    expect(() => game.red.settle().do("recast", { responses, aspects })).toThrow(/only by trials and quests/);
  });

  test("bears a power level up to the Mental die, and an Art sleeps without its keepsake", () => {
    const { red } = scenario(
      besideTrial("brownWater", { sheet: { attributes: { dexterity: 8, might: 8, insight: 6, willpower: 10 } } }),
    );
    award(red.me.hero, { keepsake: "hollowCrown" });
    award(red.me.hero, { keepsake: "graveLamp", art: "lampbearer" });
    expect(heroSeeker(red.me.hero).arts).toEqual([]);
    expect(() => red.do("keepsake", { id: "graveLamp", step: "carry" })).toThrow(/power level of 4/);
    red.do("keepsake", { id: "hollowCrown", step: "leave" }).do("keepsake", { id: "graveLamp", step: "carry" });
    expect(heroSeeker(red.me.hero).arts).toMatchObject([{ name: "Lampbearer" }]);
  });

  test("has a broken keepsake mended for half its Value", () => {
    const { red } = scenario(besideTrial("brownWater", { sheet: { coins: 130 } }));
    red.me.hero.character.keepsakes = [{ id: "graveLamp", durability: 0, isCarried: true }];
    expect(meetsPrerequisite(red.me.hero, "lampbearer")).toBe(false);
    red.do("keepsake", { id: "graveLamp", step: "mend" });
    expect([red.sheet.coins, meetsPrerequisite(red.me.hero, "lampbearer")]).toEqual([30, true]);
  });
});

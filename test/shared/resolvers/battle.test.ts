import { describe, expect, test } from "vitest";
import { playBattle } from "../../../shared/resolvers/battle/automatic.ts";
import { battleChoices, chooseInBattle, recordOf, startBattle } from "../../../shared/resolvers/battle/battle.ts";

const fighter = (fields = {}) => ({
  kind: "any",
  life: 1,
  melee: 1,
  ranged: 0,
  thrown: 0,
  charges: false,
  penalty: 0,
  ...fields,
});
const army = (fighters, fields = {}) => ({
  fighters: fighters.map(fighter),
  initiative: 0,
  endurance: 1,
  medicine: 0,
  wall: 0,
  stance: "stand",
  power: 0,
  ...fields,
});
const FIRST = { initiative: 1 };
const allStars = () => () => 0.2;
const allBlanks = () => () => 0.5;
const story = ({ steps }) => steps.slice(2).map(({ side, kind, stars }) => `${side} ${kind} ${stars}`);

test("the defender strikes first unless the attacker rolls more", () => {
  expect(playBattle([army([{}], FIRST), army([{}], FIRST)], allStars).winner).toBe(1);
  expect(playBattle([army([{}], FIRST), army([{}])], allStars).winner).toBe(0);
});

test("spears fly once, before any blow, and then the sides alternate", () => {
  const battle = playBattle([army([{ life: 9, thrown: 2 }]), army([{ life: 4 }])], allStars);
  expect(story(battle)).toEqual(["0 volley 2", "1 attack 1", "0 attack 1", "1 attack 1", "0 attack 1"]);
});

test("wounds take the cheapest first and spill over", () => {
  const battle = playBattle([army([{ melee: 4 }], FIRST), army([{ life: 1 }, { life: 2 }, { life: 3 }])], allStars);
  expect(battle.steps[2].life[1]).toEqual([0, 0, 2]);
});

test("a charge is one more die, in the first round only", () => {
  const battle = playBattle([army([{ life: 9, charges: true }], FIRST), army([{ life: 3 }])], allStars);
  expect(story(battle)).toEqual(["0 attack 2", "1 attack 1", "0 attack 1"]);
});

test("a penalty comes off each fighter's own stars", () => {
  const slaves = army(
    [
      { melee: 3, penalty: 1 },
      { melee: 0, penalty: 1 },
    ],
    FIRST,
  );
  expect(story(playBattle([slaves, army([{ life: 2 }])], allStars))).toEqual(["0 attack 2"]);
});

test("an attacker who cannot win gives up", () => {
  const battle = playBattle([army([{}]), army([{}])], allBlanks);
  expect([battle.winner, story(battle).length]).toEqual([1, 60]);
});

describe("walls", () => {
  test("stop melee, both ways, until broken", () => {
    const battle = playBattle([army([{ life: 9, melee: 4 }], FIRST), army([{ life: 2 }], { wall: 10 })], allStars);
    expect(battle.steps.slice(2).map(({ side, wall }) => [side, wall])).toEqual([
      [0, 6],
      [0, 2],
      [0, 0],
    ]);
    expect(battle.winner).toBe(0);
  });

  test("stop no arrows", () => {
    const battle = playBattle([army([{ melee: 0, ranged: 1 }], FIRST), army([{}], { wall: 10 })], allStars);
    expect([battle.winner, battle.wall]).toEqual([0, 10]);
  });

  test("hold nobody back when nobody mans them", () => {
    expect(playBattle([army([{ melee: 0, ranged: 1 }]), army([], { wall: 20 })], allBlanks).winner).toBe(0);
  });
});

describe("retreat", () => {
  test("one Endurance star ends the battle", () => {
    const battle = playBattle([army([{}]), army([{}], { stance: "flee" })], allStars);
    expect([story(battle), battle.winner]).toEqual([["1 retreat 1"], 0]);
  });

  test("with none, the enemy has one free round", () => {
    const battle = playBattle([army([{}]), army([{}], { stance: "flee" })], allBlanks);
    expect([story(battle), battle.winner]).toEqual([["1 retreat 0", "0 attack 0"], 0]);
  });

  test("a side that falls back does so at half losses", () => {
    const battle = playBattle([army([{ life: 9 }], FIRST), army([{}, {}, {}, {}], { stance: "fallBack" })], allStars);
    expect(story(battle)).toEqual(["0 attack 1", "1 attack 3", "0 attack 1", "1 retreat 1"]);
  });
});

test("medicine needs 2 stars, and saves one life a battle", () => {
  const against = (medicine) => story(playBattle([army([{ life: 9 }], FIRST), army([{}], { medicine })], allStars));
  expect(against(1)).toEqual(["0 attack 1", "1 medicine 1"]);
  expect(against(2)).toEqual(["0 attack 1", "1 medicine 2", "1 attack 1", "0 attack 1"]);
});

describe("Power", () => {
  test("an unwatched side spends it only where it kills, and within its budget", () => {
    const spent = (power) => playBattle([army([{}], { power }), army([{ life: 2 }])], allBlanks).powerSpent[0];
    expect([spent(1), spent(5)]).toEqual([0, 2]);
  });

  test("is not offered once the blow already ends the battle", () => {
    const battle = startBattle([army([{}], { ...FIRST, power: 3 }), army([{ life: 2 }])], allStars);
    chooseInBattle(battle, "accept", allStars);
    expect(battleChoices(battle)).toContain("intervene");
    chooseInBattle(battle, "intervene", allStars);
    expect(battleChoices(battle)).toEqual(["accept", "retreat"]);
  });

  test("returns when the blow is given up for a retreat", () => {
    const battle = startBattle([army([{}], { ...FIRST, power: 3 }), army([{ life: 5 }])], allStars);
    for (const choice of ["accept", "intervene", "retreat", "accept"]) chooseInBattle(battle, choice, allStars);
    expect([battle.powerSpent[0], battle.life[1], battle.winner]).toEqual([0, [5], 1]);
  });
});

test("a replay tells neither stance nor budget", () => {
  const record = (fields) => recordOf(playBattle([army([{}], { ...FIRST, ...fields }), army([{}])], allStars));
  expect(record({ stance: "fallBack", power: 4 })).toEqual(record({}));
});

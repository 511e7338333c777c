import { expect, test } from "vitest";
import { spell } from "../../../../shared/content/fabula/spells.ts";
import { ally, foe, hero, type Layout, table } from "./table.ts";

const HEROES_FIRST = [7, 8, 1, 2];
const tactical = (layout: Layout = {}) => table({ opening: HEROES_FIRST, ...layout, settings: { tactical: true } });

test.each([
  [10, 14],
  [12, 0],
])("4 and 6, +2, with High Roll + 8, against %i deals %i", (armour, damage) => {
  const t = tactical({
    heroes: [hero([], { gear: ["chainWhip"] }, { perks: { accuracy: 2 } })],
    foes: [foe({}, { armour })],
  });
  t.act("hero", "main", ["foe"], [4, 6]);
  expect(t.lost("foe")).toBe(damage);
});

test("2 and 10 with High Roll + 15 fire deals 25", () => {
  const attributes = { dexterity: 8, insight: 8, might: 8, willpower: 10 };
  const t = tactical({ heroes: [hero([], { attributes }, { moves: [spell("emberRain")] })] });
  t.act("hero", "emberRain", ["foe"], [2, 8]);
  expect(t.conflict.log).toContainEqual(expect.objectContaining({ faces: [2, 10] }));
  expect(t.conflict.log).toContainEqual(expect.objectContaining({ amount: 25, type: "fire" }));
});

test("an attack that trades its High Roll adds the Low Roll", () => {
  const t = tactical({ heroes: [hero(["cripple"])] });
  t.act("hero", "cripple", ["foe"], [3, 7], { option: "weak" });
  expect(t.lost("foe")).toBe(3 + 6 + 3);
});

test("everyone posts before anything happens, and the round then runs in each one's own order", () => {
  const t = tactical({ heroes: [hero(), ally()], opening: [1, 2, 7, 8, 4, 5] });
  t.act("hero", "main", ["foe"]);
  expect([t.lost("foe"), t.conflict.prompt]).toEqual([0, { kind: "turn", side: "heroes", ready: ["ally"] }]);
  t.act("ally", "charge", ["foe"]);
  t.act("foe", "Bite", ["hero"]);
  expect(t.conflict.log.flatMap((entry) => (entry.kind === "act" ? entry.who : []))).toEqual(["ally", "foe", "hero"]);
});

test("a posted attack whose target has fallen finds another", () => {
  const t = tactical({
    heroes: [hero(), ally()],
    foes: [foe({}, { hp: 1 }), foe({}, { id: "foe2" })],
    opening: [7, 8, 6, 8, 1, 2, 1, 2],
  });
  t.act("hero", "main", ["foe"]);
  t.act("ally", "charge", ["foe"]);
  expect(t.lost("foe2")).toBe(15);
});

test("a paid reroll of initiative counts from the next round", () => {
  const t = tactical({ heroes: [hero([], {}, { points: 1 })], opening: [1, 2, 4, 5] });
  t.act("hero", "reorder", [], [7, 8]);
  expect([t.who("hero").points, t.view().seen[0].order]).toEqual([0, 1]);
  t.act("hero", "guard");
  t.act("foe", "guard");
  expect(t.view().seen[0].order).toBe(0);
});

test("a round never stops for the heroes: they insist beforehand, and opportunities wait", () => {
  const t = tactical({ heroes: [hero([], {}, { points: 2 })], power: 2 });
  t.act("hero", "main", ["foe"], [3, 4], { insist: "power" });
  expect([t.lost("foe"), t.view().power]).toEqual([10, 1]);
  t.act("foe", "Bite", ["hero"]);
  t.act("hero", "main", ["foe"], [1, 2, 7, 7], { insist: "fabula" });
  expect([t.who("hero").points, t.conflict.prompt?.side]).toEqual([1, "foes"]);
  t.act("foe", "guard");
  expect(t.conflict).toMatchObject({ round: 3, prompt: { kind: "opportunity", actor: "hero" } });
});

test("Long range takes a bow or a Move, and counts only in tactical play", () => {
  const layout = { heroes: [hero([], { gear: ["cestus", "darts"] })], foes: [foe({ far: true })] };
  expect(table(layout).menuFor("hero", "main")?.reason).toBeNull();
  expect(
    tactical({ ...layout, heroes: [hero([], { gear: ["shortbow"] })] }).menuFor("hero", "main")?.reason,
  ).toBeNull();
  const t = tactical(layout);
  expect(t.menuFor("hero", "off")?.reason).toBe("Dummy is at Long range.");
  t.act("hero", "advance", ["foe"]);
  expect(t.menuFor("hero", "main")?.reason).toBeNull();
  t.play("foe", "withdraw");
  expect(t.menuFor("hero", "main")?.reason).toBe("Dummy is at Long range.");
});

test("one who is hindered cannot fly or Move, and reaches in melee only those who came close", () => {
  const heroes = [hero(["pinningShot"], { gear: ["shortbow"] }), ally()];
  const t = tactical({ heroes, foes: [foe({ flies: true }, { immunities: ["slow"] })], opening: [7, 8, 6, 8, 1, 2] });
  t.act("hero", "pinningShot", ["foe"]);
  t.act("ally", "guard");
  expect(t.view().seen[2].flying).toBe(false);
  expect(t.menuFor("foe", "withdraw")?.reason).toBe("Dummy is hindered and cannot move.");
  expect(t.menuFor("foe", "Bite")?.targets).toEqual([]);
  t.who("foe").turnsLeft = 1;
  t.act("foe", "guard");
  t.act("hero", "guard");
  t.act("ally", "charge", ["foe"]);
  expect([t.menuFor("foe", "Bite")?.targets, t.menuFor("foe", "Spit")?.targets]).toEqual([["ally"], ["hero", "ally"]]);
});

test("a guard takes the damage aimed at the ally, but not a blow that falls on several", () => {
  const t = tactical({
    heroes: [hero(), ally()],
    foes: [foe({ rank: "elite", spells: ["emberRain"] })],
    opening: [7, 8, 6, 8, 1, 2],
  });
  t.act("hero", "cover", ["ally"]);
  t.act("ally", "charge", ["foe"]);
  t.act("foe", "Bite", ["ally"], [5, 7]);
  expect([t.lost("hero"), t.lost("ally")]).toEqual([6, 0]);
  t.act("foe", "emberRain", ["hero", "ally"]);
  expect([t.lost("hero"), t.lost("ally")]).toEqual([16, 20]);
});

import { expect, test } from "vitest";
import { automaticChoice } from "../../../../shared/resolvers/fabula/automatic.ts";
import { conflictChoices } from "../../../../shared/resolvers/fabula/choices.ts";
import { conflictOutcome } from "../../../../shared/resolvers/fabula/outcome.ts";
import { previewChoice } from "../../../../shared/resolvers/fabula/preview.ts";
import { foe, hero, table } from "./table.ts";

const ATTACK = { kind: "act" as const, actor: "hero", move: "main", targets: ["foe"] };
const secretive = () =>
  foe(
    {
      rank: "champion",
      turns: 3,
      level: 9,
      species: "undead",
      dice: [8, 10, 8, 12],
      spells: ["leech"],
      affinities: { fire: "vulnerable" },
      temper: "timid",
    },
    { kind: "other" },
  );

test("two foes that differ only in what is unstudied give the same bytes, before and after blows", () => {
  const bytes = [foe(), secretive()].map((rival) => {
    const t = table({ foes: [rival], opening: [7, 8] });
    const all = () => JSON.stringify([t.view(), conflictChoices(t.view()).map((one) => previewChoice(t.view(), one))]);
    const seen = [all()];
    t.act("hero", "main", ["foe"]);
    seen.push(all());
    t.giveTurn("foe");
    t.act("foe", "Bite", ["hero"]);
    return [...seen, all()];
  });
  expect(bytes[1]).toEqual(bytes[0]);
});

test("Study shows vitals at 10, defences at 13 and moves at 16", () => {
  const t = table({ heroes: [hero([], {}, { perks: { study: 1 } })], foes: [secretive()] });
  const after = (...faces: number[]) => {
    t.play("hero", "study", ["foe"], faces);
    return t.view().seen[1];
  };
  expect(after(3, 5)).toMatchObject({ vitals: null });
  expect(after(4, 5)).toMatchObject({
    vitals: { rank: "champion", species: "undead" },
    attributes: null,
    defense: null,
  });
  expect(after(5, 7)).toMatchObject({ magicDefense: 10, affinities: { fire: "vulnerable" }, moves: [] });
  expect(after(7, 8).moves.map(({ name }) => name)).toEqual(["Bite", "Spit", "Leech"]);
  expect(t.menuFor("hero", "study")?.reason).toBe("There is no more to learn of Dummy.");
});

test("a preview is an estimate until the defence has been seen at work", () => {
  const t = table({ foes: [foe({}, { armour: 12 })] });
  expect(previewChoice(t.view(), ATTACK).targets[0]).toMatchObject({
    needed: null,
    estimated: true,
    damage: { affinity: null },
  });
  t.act("hero", "main", ["foe"]);
  t.giveTurn("hero");
  expect(previewChoice(t.view(), ATTACK).targets[0]).toMatchObject({
    needed: 12,
    estimated: false,
    chance: 15 / 64,
    damage: { least: 12, most: 14 },
  });
  expect(t.view().seen[1].magicDefense).toBeNull();
});

test("the automatic hero uses a weakness only once it is known", () => {
  const t = table({ heroes: [hero(["hailstorm", "emberRain"])], foes: [foe({ affinities: { fire: "vulnerable" } })] });
  expect(automaticChoice(t.view())).toMatchObject({ move: "hailstorm" });
  t.play("hero", "study", ["foe"], [6, 7]);
  t.giveTurn("hero");
  expect(automaticChoice(t.view())).toMatchObject({ move: "emberRain" });
});

test("the outcome keeps what was learnt, and a killing blow does not tell the maximum HP", () => {
  const t = table({ foes: [foe({}, { hp: 3, maxHp: 3 })] });
  t.act("hero", "main", ["foe"]);
  expect(t.view().seen[1].wounds).toBe(11);
  expect(conflictOutcome(t.conflict)?.lore.dummy).toMatchObject({ study: 0, defense: true, tested: ["physical"] });
});

import { describe, expect, test } from "vitest";
import { automaticChoice } from "../../../../shared/resolvers/fabula/automatic.ts";
import { conflictChoices } from "../../../../shared/resolvers/fabula/choices.ts";
import { chooseInConflict } from "../../../../shared/resolvers/fabula/conflict.ts";
import { conflictOutcome } from "../../../../shared/resolvers/fabula/outcome.ts";
import { previewChoice } from "../../../../shared/resolvers/fabula/preview.ts";
import { dieOf } from "../../../../shared/resolvers/fabula/stats.ts";
import { conflictView } from "../../../../shared/resolvers/fabula/view.ts";
import { villainParticipant } from "../../../../shared/rules/hero/foes.ts";
import { ally, foe, hero, objective, table } from "./table.ts";

const second = () => foe({}, { id: "foe2" });
const kinds = (t) => conflictChoices(t.view()).map(({ kind }) => kind);
const villain = (more = {}) => foe({}, { role: "villain", points: 2, traits: ["Cruel"], ...more });

describe("turns", () => {
  test("initiative is a group check against the quickest foe", () => {
    const heroes = [hero(), ally()];
    expect(table({ heroes, opening: [5, 5, 3, 4] }).conflict.first).toBe("heroes");
    expect(table({ heroes, opening: [4, 5, 3, 4] }).conflict.first).toBe("foes");
  });

  test("sides alternate in any order, and the larger side finishes the round", () => {
    const t = table({ heroes: [hero(), ally()], foes: [foe({ rank: "champion", turns: 3 })], opening: [5, 5, 7, 8] });
    for (const actor of ["ally", "foe", "hero", "foe", "foe"]) {
      expect(t.conflict.round).toBe(1);
      if (actor === "foe") t.act(actor, "Bite", ["hero"]);
      else t.act(actor, "guard");
    }
    expect(t.conflict).toMatchObject({ round: 2, prompt: { ready: ["hero", "ally"] } });
  });

  test("an ambusher has a round to itself only where surprise is on", () => {
    const scene = { ambusher: "foes" as const };
    const t = table({ scene, settings: { surprise: true } });
    expect(t.conflict).toMatchObject({ round: 0, prompt: { side: "foes" } });
    t.act("foe", "guard");
    expect(t.conflict).toMatchObject({ round: 1, prompt: { side: "heroes" } });
    expect(table({ scene }).conflict.round).toBe(1);
  });

  test("a weakness earns a Superiority Point, which buys one more action", () => {
    const t = table({ foes: [foe({ affinities: { physical: "vulnerable" } })], settings: { superiority: true } });
    t.act("hero", "main", ["foe"]);
    t.act("foe", "Bite", ["hero"]);
    t.act("hero", "main", ["foe"], [], { press: true });
    expect(t.conflict).toMatchObject({ superiority: 1, prompt: { ready: ["hero"] } });
    expect(t.attempt({ kind: "act", actor: "hero", move: "guard", targets: [], press: true }).ok).toBe(false);
  });

  test("a fight that nobody presses ends", () => {
    const t = table();
    while (t.conflict.prompt?.kind === "turn") t.act(t.conflict.prompt.ready[0], "guard");
    expect(t.conflict).toMatchObject({ round: 20, ending: { winner: "foes", how: "stalemate" } });
  });
});

describe("actions", () => {
  test("6 and 9 against Defense 11 with High Roll + 14 deals 23", () => {
    const attributes = { dexterity: 8, insight: 8, might: 10, willpower: 8 };
    const t = table({
      heroes: [hero(["drilled"], { attributes, gear: ["warAxe"] }, { perks: {} })],
      foes: [foe({}, { armour: 11 })],
    });
    // The loaded dice count in eighths: these fall as 6 and 9 on a d10.
    t.play("hero", "main", ["foe"], [5, 7]);
    expect(t.conflict.log).toContainEqual(expect.objectContaining({ faces: [6, 9], needed: [11] }));
    expect(t.lost("foe")).toBe(23);
  });

  test("two weapons strike twice with no High Roll", () => {
    const t = table({ heroes: [hero([], { gear: ["cestus", "cestus"] })], foes: [foe(), second()] });
    t.play("hero", "both", ["foe", "foe2"]);
    t.play("hero", "both", ["foe"]);
    expect([t.lost("foe"), t.lost("foe2")]).toEqual([18, 6]);
  });

  test("one roll of a multi attack is held against each Defense", () => {
    const t = table({ heroes: [hero(["reapingArc"])], foes: [foe({}, { armour: 12 }), second()] });
    t.play("hero", "reapingArc", ["foe", "foe2"]);
    expect([t.lost("foe"), t.lost("foe2")]).toEqual([0, 11]);
  });

  test("Cover halves damage to the guard and bars melee from the ally, until the guard's next turn", () => {
    const t = table({ heroes: [hero(), ally()] });
    t.play("hero", "cover", ["ally"]);
    expect(t.menuFor("foe", "Bite")?.targets).toEqual(["hero"]);
    expect(t.menuFor("foe", "Spit")?.targets).toEqual(["hero", "ally"]);
    expect(t.menuFor("ally", "cover")?.targets).toEqual([]);
    t.play("foe", "Bite", ["hero"]);
    expect(t.lost("hero")).toBe(5);
    t.play("hero", "main", ["foe"]);
    expect(t.who("hero")).toMatchObject({ guarding: false, covering: null });
  });

  test("Hinder needs 10, and statuses shrink dice no further than d6", () => {
    const t = table({ foes: [foe({ dice: [8, 10, 8, 8] }, { statuses: ["enraged"] })] });
    t.play("hero", "hinder", ["foe"], [4, 5], { option: "weak" });
    t.play("hero", "hinder", ["foe"], [5, 5], { option: "dazed" });
    t.play("hero", "hinder", ["foe"], [5, 5], { option: "slow" });
    expect((["dexterity", "insight", "might"] as const).map((die) => dieOf(t.who("foe"), die))).toEqual([6, 6, 8]);
  });

  test("a flyer is out of melee reach until slowed, and Equipment brings out a bow", () => {
    const t = table({ heroes: [hero([], { gear: ["cestus", "shortbow"] })], foes: [foe({ flies: true })] });
    expect(t.menuFor("hero", "main")?.reason).toBe("Dummy is flying out of reach.");
    t.play("hero", "equip", [], [], { option: "Shortbow" });
    expect(t.menuFor("hero", "main")).toMatchObject({ name: "Shortbow", reason: null });
    t.play("hero", "equip", [], [], { option: "Cestus" });
    t.play("hero", "hinder", ["foe"], [5, 5], { option: "slow" });
    expect(t.menuFor("hero", "main")?.reason).toBeNull();
  });

  test("a helper gives up a turn for +1 and their Bond", () => {
    const bonds = [{ with: "people", feelings: ["loyalty" as const, "affection" as const] }];
    const t = table({ heroes: [hero([], {}, { bonds }), ally()] });
    t.act("ally", "charge", ["foe"], [1, 2], { helpers: ["hero"] });
    expect(t.lost("foe")).toBe(12);
    expect(t.who("hero").turnsLeft).toBe(0);
  });

  test("a clock fills by the margin, is emptied by the other side, and wins", () => {
    const t = table({ scene: { objectives: [objective()] } });
    t.play("hero", "objective:0:0", [], [6, 7]);
    t.play("foe", "objective:0:0", [], [5, 5]);
    expect(t.conflict.clocks).toEqual([1]);
    for (let push = 0; push < 3; push++) t.play("hero", "objective:0:0", [], [7, 8]);
    expect(conflictOutcome(t.conflict)).toMatchObject({ winner: "heroes", how: "clock" });
  });

  test("an opposed objective must beat the rival, who adds 2 when guarding", () => {
    const t = table({ scene: { objectives: [objective({ difficulty: "opposed" })] } });
    t.play("hero", "objective:0:0", [], [4, 5, 3, 5]);
    t.play("foe", "guard");
    t.play("hero", "objective:0:0", [], [4, 5, 3, 5]);
    expect(t.conflict.clocks).toEqual([1]);
  });

  test("the foes' clock ticks each round, and a lesser clock pays off once", () => {
    const trap = objective({ size: 1, tick: 1, payoff: [{ kind: "damage", amount: 7, type: "fire" }] });
    const t = table({ scene: { objectives: [trap, objective({ owner: "foes", size: 2, tick: 1 })] } });
    for (const actor of ["hero", "foe", "hero", "foe"]) t.act(actor, "guard");
    expect(t.lost("foe")).toBe(3);
    expect(t.conflict.ending).toEqual({ winner: "foes", how: "clock" });
  });

  test("heroes flee together", () => {
    const t = table({ heroes: [hero(), ally()] });
    t.play("ally", "flee", [], [5, 5]);
    expect(conflictOutcome(t.conflict)).toMatchObject({ how: "flight", heroes: [{ fate: "fled" }, { fate: "fled" }] });
  });

  test.each([
    [{ move: "main", targets: ["hero"] }, "Cestus is aimed at a foe."],
    [{ move: "main", targets: [] }, "Choose a target."],
    [{ move: "main", targets: ["nobody"] }, "There is no such target."],
    [{ move: "sunlance", targets: ["foe"] }, "It takes 20 MP, and Ada has 9."],
    [{ move: "hinder", targets: ["foe"], option: "poisoned" }, "Choose one of: dazed, shaken, slow, weak."],
    [{ move: "constructor", targets: [] }, "Ada has no such action."],
    [{ actor: "foe", move: "Bite", targets: ["hero"] }, "That is not one of yours."],
    [{ kind: "power" }, "Choose an action."],
  ])("%j is refused and changes nothing", (choice, reason) => {
    const t = table({ heroes: [hero(["sunlance"], {}, { mp: 9 })] });
    const before = JSON.stringify(t.conflict);
    expect(t.attempt({ kind: "act", actor: "hero", ...choice })).toEqual({ ok: false, reason });
    expect(JSON.stringify(t.conflict)).toBe(before);
  });
});

test("the heroes cannot answer for the foes", () => {
  const t = table({ opening: [1, 2] });
  const ruling = chooseInConflict(
    t.conflict,
    "heroes",
    { kind: "act", actor: "foe", move: "flee", targets: [] },
    t.dice,
  );
  expect(ruling).toEqual({ ok: false, reason: "It is the other side's move." });
});

describe("after the roll", () => {
  test("nobody is asked about a hit, a fumble, or a miss that nothing could mend", () => {
    for (const [points, power, faces] of [
      [3, 3, [4, 5]],
      [3, 3, [1, 1]],
      [0, 1, [1, 3]],
    ] as const) {
      const t = table({ heroes: [hero([], {}, { points })], power });
      t.act("hero", "main", ["foe"], [...faces]);
      expect(t.conflict.prompt?.side).toBe("foes");
    }
  });

  test("a reroll that makes double 6 is a critical", () => {
    const t = table({ heroes: [hero([], {}, { points: 1 })], foes: [foe({}, { armour: 20 })] });
    t.act("hero", "main", ["foe"], [6, 3]);
    expect(previewChoice(t.view(), { kind: "trait", reroll: "second" }).targets[0].chance).toBe(1 / 8);
    t.choose({ kind: "trait", reroll: "second" }, 6);
    expect([t.lost("foe"), t.who("hero").points, t.conflict.prompt?.kind]).toEqual([12, 0, "opportunity"]);
  });

  test("a Bond adds its strength once, and Power adds 3", () => {
    const bonds = [{ with: "people", feelings: ["loyalty" as const, "affection" as const] }];
    const t = table({ heroes: [hero([], {}, { points: 2, bonds })], power: 1 });
    t.act("hero", "main", ["foe"], [1, 2]);
    t.choose({ kind: "bond", with: "people" });
    expect(kinds(t)).toEqual(["accept", "trait", "trait", "trait", "power"]);
    t.choose({ kind: "power" });
    expect([t.lost("foe"), t.view().power, t.who("hero").points]).toEqual([8, 0, 1]);
  });

  test("success at a cost takes a quarter of HP, once", () => {
    const t = table({ settings: { successAtCost: true } });
    t.act("hero", "main", ["foe"], [1, 2]);
    t.choose({ kind: "cost" });
    expect([t.lost("foe"), t.lost("hero")]).toEqual([8, 25]);
    t.play("hero", "main", ["foe"], [1, 2]);
    expect(t.conflict.prompt?.kind).toBe("turn");
  });

  test("a fumble earns a Fabula Point and gives the foe an opportunity", () => {
    const t = table();
    t.act("hero", "main", ["foe"], [1, 1]);
    expect([t.who("hero").points, t.conflict.prompt]).toEqual([1, { kind: "opportunity", side: "foes", actor: "foe" }]);
  });

  test.each([
    ["advantage", ["ally"], {}, (t) => t.who("ally").boons[0].perks, { checks: 4 }],
    ["affliction", ["foe"], { option: "weak" }, (t) => t.who("foe").statuses, ["weak"]],
    ["bonding", ["ally"], {}, (t) => t.who("hero").bonds, [{ with: "people", feelings: ["admiration"] }]],
    ["lostItem", ["foe"], {}, (t) => t.who("foe").boons[0].perks, { damage: -3 }],
    ["progress:0", [], {}, (t) => t.conflict.clocks, [2]],
    ["scan", ["foe"], {}, (t) => t.view().seen[2].affinities, { ice: "vulnerable" }],
  ])("the opportunity %s", (move, targets, more, read, expected) => {
    const opportunities = ["affliction", "bonding", "lostItem", "progress", "scan"] as const;
    const t = table({
      heroes: [hero(), ally()],
      foes: [foe({ affinities: { ice: "vulnerable" } })],
      scene: { opportunities, objectives: [objective()] },
    });
    t.play("hero", "main", ["foe"], [7, 7]);
    t.act("hero", move, targets, [], more);
    expect(read(t)).toEqual(expected);
  });
});

describe("damage", () => {
  test.each([
    ["vulnerable", 22],
    ["normal", 11],
    ["resistant", 5],
    ["immune", 0],
    ["absorbs", -11],
  ] as const)("%s: the number shown is the number taken", (physical, taken) => {
    const t = table({ foes: [foe({ affinities: { physical } }, { hp: 60 })] });
    t.play("hero", "main", ["foe"]);
    expect(60 - t.who("foe").hp).toBe(taken);
    expect(t.conflict.log).toContainEqual(expect.objectContaining({ kind: "damage", amount: Math.max(0, taken) }));
    t.giveTurn("hero");
    const { damage } = previewChoice(t.view(), { kind: "act", actor: "hero", move: "main", targets: ["foe"] })
      .targets[0];
    expect(damage?.affinity).toBe(physical);
    expect((taken - damage.least) * (damage.most - taken)).toBeGreaterThanOrEqual(0);
  });

  test("affinities apply to items, counterattacks and thorns, and Guard cancels a vulnerability", () => {
    const affinities = { fire: "vulnerable", physical: "resistant", dark: "vulnerable" } as const;
    const t = table({ heroes: [hero(["riposte", "spite"])], foes: [foe({ affinities })] });
    t.play("hero", "shard", ["foe"], [], { option: "fire" });
    t.play("foe", "Bite", ["hero"], [1, 2]);
    t.play("foe", "Bite", ["hero"]);
    t.play("foe", "guard");
    t.play("hero", "shard", ["foe"], [], { option: "fire" });
    const taken = t.conflict.log.filter((entry) => entry.kind === "damage" && entry.who === "foe");
    expect(taken.map(({ amount }) => amount)).toEqual([20, 3, 6, 10]);
    expect(t.lost("foe")).toBe(39);
  });

  test("an attack that deals no damage still has its effects", () => {
    const t = table({ heroes: [hero(["cripple"])], foes: [foe({ affinities: { physical: "immune" } })] });
    t.play("hero", "cripple", ["foe"], [], { option: "weak" });
    expect([t.lost("foe"), t.who("foe").statuses]).toEqual([0, ["weak"]]);
  });

  test("a conflict put back to an earlier step goes on, with the same dice", () => {
    const t = table();
    const earlier = structuredClone(t.conflict);
    t.act("hero", "main", ["foe"]);
    const later = structuredClone(t.conflict);
    Object.assign(t.conflict, earlier);
    t.act("hero", "main", ["foe"]);
    expect(t.conflict).toEqual(later);
  });
});

describe("0 HP", () => {
  test("a hero with nothing to die for surrenders, for 2 Fabula Points", () => {
    const t = table({ heroes: [hero([], {}, { hp: 1 })] });
    t.play("foe", "Bite", ["hero"]);
    expect(conflictOutcome(t.conflict)).toMatchObject({ winner: "foes", heroes: [{ fate: "surrendered", points: 2 }] });
  });

  test("a Villain brings a Fabula Point and allows a Sacrifice, which the automatic player never makes", () => {
    const t = table({ heroes: [hero([], {}, { hp: 1 })], foes: [villain()] });
    expect(t.who("hero").points).toBe(1);
    t.play("foe", "Bite", ["hero"]);
    expect(automaticChoice(t.view())).toEqual({ kind: "surrender" });
    t.choose({ kind: "sacrifice" });
    expect(conflictOutcome(t.conflict)).toMatchObject({
      winner: "heroes",
      how: "sacrifice",
      foes: [{ fate: "defeated" }],
    });
  });

  test("a Villain spends Ultima Points to reroll, recover and escape", () => {
    const t = table({ foes: [villain({ hp: 1, mp: 0, points: 3, statuses: ["dazed"] })] });
    t.play("foe", "Bite", ["hero"], [1, 2]);
    t.choose({ kind: "trait", reroll: "both" });
    t.play("foe", "recover");
    expect([t.lost("hero"), t.who("foe").statuses, t.who("foe").mp]).toEqual([10, [], 45]);
    t.play("hero", "main", ["foe"]);
    t.choose({ kind: "escape" });
    expect(conflictOutcome(t.conflict)).toMatchObject({ winner: "heroes", foes: [{ fate: "escaped", points: 0 }] });
  });

  test("with none left a Villain ascends if it may, and otherwise surrenders", () => {
    const beaten = (ascension) => {
      const t = table({ foes: [villain({ hp: 1, points: 0, ascension })] });
      t.play("hero", "main", ["foe"]);
      return t;
    };
    expect(beaten(null).who("foe").out).toBe("surrendered");
    const t = beaten(villainParticipant("orrach", "major"));
    t.choose({ kind: "ascend" });
    expect(t.who("foe")).toMatchObject({ name: "Orrach, Barrow King", points: 10, ascended: true, out: null });
    expect(t.who("hero").points).toBe(2);
  });
});

describe("the automatic foe", () => {
  const choiceOf = (layout) => {
    const t = table(layout);
    t.giveTurn("foe");
    return automaticChoice(conflictView(t.conflict, "foes"));
  };

  test("goes for a vulnerability", () => {
    const heroes = [hero(), ally({ affinities: { physical: "vulnerable" } })];
    expect(choiceOf({ heroes })).toMatchObject({ targets: ["ally"] });
  });

  test("heals or covers an ally in trouble, and flees if timid", () => {
    const hurt = foe({}, { id: "foe2", hp: 20 });
    expect(choiceOf({ foes: [foe({ spells: ["mend"] }), hurt] })).toMatchObject({ move: "mend", targets: ["foe2"] });
    expect(choiceOf({ foes: [foe({ temper: "watchful" }), hurt] })).toMatchObject({ move: "cover" });
    expect(choiceOf({ foes: [foe({ temper: "timid" }, { hp: 10 })] })).toMatchObject({ move: "flee" });
  });
});

import { klona } from "klona/json";
import { describe, expect, test } from "vitest";
import { DUEL_ABILITIES } from "../../../../shared/content/duels/abilities.ts";
import { ARCHETYPE_IDS, ARCHETYPES } from "../../../../shared/content/duels/archetypes.ts";
import { DUELLIST_IDS, duellistOf } from "../../../../shared/content/duels/duellists.ts";
import { SPECIES, SPECIES_TRAITS } from "../../../../shared/content/duels/species.ts";
import { sum } from "../../../../shared/kernel/counts.ts";
import { below, pick, streamFor } from "../../../../shared/kernel/random.ts";
import { MOST_ROUNDS, startDuel } from "../../../../shared/resolvers/duel/duel.ts";
import {
  baseDodge,
  healed,
  impairmentFrom,
  majorThreshold,
  minorThresholds,
  woundPoints,
} from "../../../../shared/resolvers/duel/figures.ts";
import { forecast } from "../../../../shared/resolvers/duel/forecast.ts";
import { duelOdds } from "../../../../shared/resolvers/duel/odds.ts";
import { DUEL_RESOLVER as DUEL } from "../../../../shared/resolvers/duel/resolver.ts";
import { closedRoll, openRoll, swingOf } from "../../../../shared/resolvers/duel/rolls.ts";
import { corner, loaded, PLAIN, ring } from "./ring.ts";

const STRIKE = { kind: "act", move: "strike", fortune: false };

describe("the book's figures", () => {
  test("Constitution 8 and Will 5 give thresholds of 10, 18 and 23, and a major wound at 8", () => {
    const duellist = { ...PLAIN, constitution: 8, will: 5 };
    expect([minorThresholds(duellist), majorThreshold(duellist)]).toEqual([[10, 18, 23], 8]);
  });

  // Dodge is listed in the armour that is worn, then in light armour if that is heavy, then in none.
  const LISTED = {
    barbarian: [[14], [10, 18, 23], 8],
    duellist: [[15], [10, 17, 25], 7],
    knight: [[16, 14, 12], [10, 18, 23], 8],
    pirate: [[14], [10, 17, 23], 7],
    rake: [[13], [10, 15, 23], 8],
    ranger: [[15, 13], [10, 18, 24], 8],
    soldier: [[15, 13], [10, 18, 23], 8],
    thief: [[13], [10, 15, 23], 8],
    battlemage: [[13, 11], [10, 16, 22], 6],
    paladin: [[16, 14, 12], [10, 17, 22], 7],
    priest: [[5], [10, 15, 23], 8],
    sorcerer: [[5], [10, 15, 22], 7],
  };
  test.each(ARCHETYPE_IDS)("the %s has the listed Dodge and thresholds", (base) => {
    const duellist = duellistOf({ base });
    const armours = ["heavy", "light", "none"];
    const dodges = armours.slice(armours.indexOf(duellist.wears)).map((wears) => baseDodge({ ...duellist, wears }));
    expect([dodges, minorThresholds(duellist), majorThreshold(duellist)]).toEqual(LISTED[base]);
  });

  test("each beast has the listed Dodge and Wound Points", () => {
    const beasts = DUELLIST_IDS.map((base) => [base, duellistOf({ base })]).filter(([, { unnamed }]) => unnamed);
    expect(Object.fromEntries(beasts.map(([id, beast]) => [id, [baseDodge(beast), woundPoints(beast)]]))).toEqual({
      warHorse: [9, 16],
      fineHorse: [5, 14],
      pony: [7, 18],
      hound: [7, 14],
      zombie: [6, 24],
      tiger: [9, 22],
      viper: [8, 8],
    });
  });

  test.each(ARCHETYPE_IDS)(
    "the %s learns abilities after those that they need, and has room for its patterns",
    (id) => {
      const { abilities, later, magic, lore } = ARCHETYPES[id];
      const learnt = [...abilities, ...later];
      expect(
        learnt.filter((ability, at) => ![undefined, ...learnt.slice(0, at)].includes(DUEL_ABILITIES[ability].needs)),
      ).toEqual([]);
      expect(sum(magic?.patterns ?? [], ({ size }) => size)).toBeLessThanOrEqual(magic?.capacity ?? 0);
      expect(lore ?? []).toEqual(expect.arrayContaining(magic?.patterns.map((pattern) => pattern.id) ?? []));
    },
  );

  test.each(Object.keys(SPECIES))("the %s species sums to 0 points", (race) => {
    const { shifts, traits } = SPECIES[race];
    const attributes = sum(
      Object.entries(shifts),
      ([name, by]) => by * (["constitution", "agility"].includes(name) ? 2 : 1),
    );
    expect(attributes + sum(traits, (trait) => (SPECIES_TRAITS[trait].isFlaw ? -2 : 2))).toBe(0);
  });
});

describe("dice", () => {
  test("an open roll rolls each 6 again, and a closed roll never does", () => {
    expect([swingOf(openRoll(loaded(6, 6, 2, 6, 1))), swingOf(closedRoll(loaded(6, 1, 6)))]).toEqual([7, 5]);
  });

  test("only one of the good die and the Fortune die is rolled again", () => {
    expect(openRoll(loaded(2, 1, 6, 4), true)).toEqual({ plus: [2], minus: [1], fortune: [6, 4] });
    expect(openRoll(loaded(6, 2, 1, 6, 4), true)).toEqual({ plus: [6, 2], minus: [1], fortune: [6] });
  });

  test.each([
    [false, false, false],
    [true, false, false],
    [false, true, false],
    [true, true, true],
  ])("the forecast is what happens, with Fortune %s, a dodge %s and Fortune in it %s", (fortune, dodge, lucky) => {
    const { duel, blow } = ring({ strength: 3 });
    const stated = forecast(duel, { ...blow("strike"), fortune }, { dodge, fortune: lucky });
    const [runs, random] = [3000, streamFor("forecast")];
    const wounds = Array.from({ length: runs }, () => {
      const copy = klona(duel);
      DUEL.apply(copy, { ...STRIKE, fortune }, () => random);
      DUEL.apply(copy, { kind: "defend", dodge, fortune: lucky }, () => random);
      return copy.log.find(({ kind }) => kind === "wound") ?? [];
    }).flat();
    expect(Math.abs(wounds.length / runs - stated.chance)).toBeLessThan(0.025);
    expect(Math.abs(sum(wounds, ({ damage }) => damage) / wounds.length - stated.damage)).toBeLessThan(0.4);
    expect(Math.abs(wounds.filter(({ majors }) => majors > 0).length / runs - stated.major)).toBeLessThan(0.015);
  });
});

describe("an exchange", () => {
  test("initiative is Speed and a die, less a phase to draw, and the higher count acts", () => {
    const duel = startDuel({ corners: [corner(PLAIN), corner(PLAIN)], light: "day" }, () => loaded(2, 6));
    expect([duel.fighters.map(({ phase }) => phase), duel.prompt]).toEqual([[8, 12], { kind: "act", side: 1 }]);
  });

  test("an attack takes 3 phases, or 2 at −2, or 1 at −5", () => {
    const played = ["strike", "quickStrike", "snapStrike"].map((id) => ring().play(id));
    expect(played.map((t) => [12 - t.us.phase, t.lines("blow")[0].actionValue])).toEqual([
      [3, 14],
      [2, 12],
      [1, 9],
    ]);
  });

  test("an Outcome of 0 hits, and damage is Outcome and weapon less Toughness", () => {
    expect(
      [
        [3, 4],
        [3, 3],
        [5, 1],
      ].map((roll) => ring().play("strike", ...roll).them.wounds.minor),
    ).toEqual([0, 3, 7]);
  });

  test.each([
    ["none", "none", 3],
    ["none", "small", 4],
    ["none", "large", 3],
    ["light", "small", 4],
    ["light", "large", 4],
    ["heavy", "small", 3],
    ["heavy", "large", 4],
  ])("in armour %s with shield %s, an active dodge costs a phase and adds %i", (armour, shield, bonus) => {
    const t = ring({}, { prefers: armour, wears: armour, shield });
    t.choose(STRIKE);
    t.choose({ kind: "defend", dodge: true, fortune: false });
    expect([t.them.phase, t.lines("blow")[0].needed]).toEqual([0, baseDodge(t.them.duellist) + bonus]);
  });

  test("a missile needs room, and a strike needs reach", () => {
    const archer = (gap) => ring({ missile: { name: "Bow", damage: 3 } }, {}, { gap });
    expect([archer(0).move("shoot").reason, archer(2).move("strike").reason]).toEqual([
      "The foe is too close to shoot.",
      "The foe is out of reach.",
    ]);
    expect(archer(2).play("shoot").them.wounds.minor).toBe(2);
  });

  test("a point of Power is +3, and is offered only if there is enough to turn the roll", () => {
    expect(ring({}, {}, { power: 1 }).play("strike", 1, 5).duel.prompt.kind).toBe("act");
    const t = ring({}, {}, { power: 2 }).play("strike", 1, 5);
    expect(t.duel.prompt).toMatchObject({ kind: "power", cost: 2 });
    t.choose({ kind: "power", spend: true });
    expect([t.us.power, t.them.wounds.minor]).toEqual([0, 5]);
  });
});

describe("wounds", () => {
  const struck = (damage: number, ...grit: number[]) => ring({ strength: damage + 4 }).play("strike", 3, 3, ...grit);

  test("minor wounds impair at each threshold, and past the third they add up to major ones", () => {
    expect([9, 10, 17, 18, 23, 30, 31].map((minor) => impairmentFrom(PLAIN, { minor, major: 0 }))).toEqual([
      0, 1, 1, 2, 3, 3, 5,
    ]);
  });

  test("each multiple of the major threshold is 2 Impairment and 3 phases", () => {
    expect([7, 8, 16].map((damage) => struck(damage, 5, 1)).map((t) => [t.impairment(), t.them.phase])).toEqual([
      [0, 1],
      [2, -2],
      [5, -5],
    ]);
  });

  test.each([
    [10, [3, 3], null],
    [10, [3, 4], "incapacitated"],
    [16, [3, 3], "unconscious"],
    [16, [1, 5], "dead"],
    [24, [5, 1], "dead"],
  ])("a blow of %i and a roll of %j leave the foe %s", (damage, grit, fall) => {
    expect(struck(damage, ...grit).duel.ending?.fall ?? null).toBe(fall);
  });

  test("a beast takes no Impairment, and falls at twice its Constitution", () => {
    const hit = (damage) => ring({ strength: damage + 4 }, { unnamed: true }).play("strike");
    expect([hit(15).impairment(), hit(15).duel.ending, hit(16).duel.ending?.loser]).toEqual([0, null, 1]);
  });

  test("poison works once a round on a closed roll, and makes no major wound", () => {
    const t = ring({ poison: { potency: 13, doses: 2 } }).play("strike");
    [t.us.phase, t.them.phase] = [2, 0];
    expect(t.play("giveGround", 6, 1).them).toMatchObject({ wounds: { minor: 13, major: 0 }, poison: { doses: 1 } });
  });

  test("a major wound counts as 15, and heals first", () => {
    expect([14, 15, 20].map((points) => healed({ minor: 9, major: 1 }, points))).toEqual([
      { minor: 9, major: 1 },
      { minor: 9, major: 0 },
      { minor: 4, major: 0 },
    ]);
  });
});

describe("Fortune", () => {
  test("a point adds a die, and is gone", () => {
    const t = ring();
    t.choose({ ...STRIKE, fortune: true });
    t.choose({ kind: "defend", dodge: false, fortune: false }, 1, 4, 5);
    expect([t.us.fortune, t.them.wounds.minor]).toEqual([2, 5]);
  });

  test.each([
    ["firstBlood", "giveGround"],
    ["neverYield", "giveGround"],
    ["fairPlay", "disarm"],
    ["noSteel", "strike"],
  ])("breaking %s by %s costs 2, even into debt", (vow, move) => {
    expect(ring({ vow, fortune: 1 }).play(move).us.fortune).toBe(-1);
  });

  test("a geas that the foe thwarts costs 1", () =>
    expect(ring({ vow: "firstBlood" }).suffer("strike").us.fortune).toBe(2));

  test("a debt is paid to the next foe, and nothing can be spent", () => {
    const t = ring({ fortune: -2 });
    expect([t.us.fortune, t.them.fortune]).toEqual([-1, 4]);
    expect(DUEL.check(t.duel, { ...STRIKE, fortune: true })).toEqual({
      ok: false,
      reason: "You have no Fortune to spend.",
    });
  });
});

test("any choices end a duel, it survives JSON at every prompt, and an illegal choice changes nothing", () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = streamFor("any duel", seed);
    const anyone = () =>
      duellistOf({
        base: pick(random, DUELLIST_IDS),
        race: pick(random, Object.keys(SPECIES)),
        rank: below(random, 4),
      });
    const dice = (...key) => streamFor(seed, ...key);
    const duel = DUEL.start(
      { corners: [corner(anyone(), { power: 3 }), corner(anyone(), { isAsked: false })], light: "dusk" },
      dice,
    );
    while (!DUEL.outcome(duel)) {
      const saved = JSON.parse(JSON.stringify(duel));
      DUEL.apply(duel, { ...STRIKE, move: "nonsense" }, dice);
      const choice = pick(
        random,
        DUEL.choices(duel).filter(({ move }) => move !== "yield"),
      );
      for (const state of [duel, saved]) DUEL.apply(state, choice, dice);
      expect(JSON.stringify(saved)).toBe(JSON.stringify(duel));
    }
    expect([duel.round <= MOST_ROUNDS, duel.fighters[0].power >= 0, DUEL.choices(duel)]).toEqual([true, true, []]);
  }
});

describe("against the other eleven", () => {
  const winRate = (duellist, base) => {
    const field = ARCHETYPE_IDS.filter((id) => id !== base).map((id) => corner(duellistOf({ base: id })));
    return sum(field, (foe) => duelOdds({ corners: [corner(duellist), foe], light: "day" }, 100)) / field.length;
  };
  const CASTERS = ["priest", "sorcerer"];

  test.each(ARCHETYPE_IDS.filter((id) => !CASTERS.includes(id)))("the %s wins 25–75%", (base) => {
    expect(Math.abs(winRate(duellistOf({ base }), base) - 0.5)).toBeLessThanOrEqual(0.25);
  });

  test.each(CASTERS)("the %s wins 20% or more, and only by patterns", (base) => {
    expect(winRate(duellistOf({ base }), base)).toBeGreaterThanOrEqual(0.2);
    expect(winRate(duellistOf({ base, patterns: [] }), base)).toBeLessThan(0.05);
  });
});

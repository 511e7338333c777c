import { klona } from "klona/json";
import { describe, expect, test } from "vitest";
import { SPECIAL_ARTS } from "../../../shared/content/trials/arts.ts";
import { streamFor } from "../../../shared/kernel/random.ts";
import { playOut } from "../../../shared/resolvers/resolver.ts";
import { chanceToPass, passes, rollTotal } from "../../../shared/resolvers/trial/checks.ts";
import { checkFor, pendingRoll, sourceDie, valueNow } from "../../../shared/resolvers/trial/figures.ts";
import { ifAccepted, trialOdds } from "../../../shared/resolvers/trial/odds.ts";
import { TRIAL_RESOLVER } from "../../../shared/resolvers/trial/resolver.ts";
import { ACTIONS } from "../../../shared/vocabulary/trials.ts";
import { testEach } from "../../support/content.ts";
import { aid, approach, challenge, trialOf } from "../../support/trials.ts";

/** One check's dice: each of the pair is a face, or two for a Bloom. Faces are of dice of these `sizes`. */
function luck([source, response], { hones = [], sizes = [8, 8] } = {}) {
  const twice = (faces, size) =>
    [faces, faces]
      .flat()
      .slice(0, 2)
      .map((face) => (face - 0.5) / size);
  const draws = [...twice(source, sizes[0]), ...twice(response, sizes[1]), ...hones.map((face) => (face - 0.5) / 20)];
  return () => draws.shift();
}

function play(trial, choice, ...checks) {
  expect(TRIAL_RESOLVER.check(trial, choice)).toMatchObject({ ok: true });
  TRIAL_RESOLVER.apply(trial, choice, () => checks.shift());
  return trial.attempts.at(-1)?.rolls.at(-1);
}

const next = (trial, awakened = {}) => ({
  kind: "attempt",
  approach: trial.attempts.filter((one) => one.challenge === trial.at).length,
  awakened,
});
const attempt = (trial, faces, { awakened = {}, ...dice } = {}) =>
  play(trial, next(trial, awakened), luck(faces, dice));
const faultOf = (trial, choice) => TRIAL_RESOLVER.check(trial, choice).reason;
const valueAt = (trial) => valueNow(trial, trial.scenario.challenges[trial.at].approaches[0]);

test("the eight named actions roll the Natures that the book gives them", () => {
  expect(
    Object.values(ACTIONS)
      .slice(0, 8)
      .map(({ name, response, source }) => `${name} ${response} ${source}`),
  ).toEqual([
    "Compose change mental",
    "Deception avoid social",
    "Empathize learn social",
    "Feat overcome physical",
    "Interrogate overcome social",
    "Negotiate change social",
    "Perception learn physical",
    "Stealth avoid physical",
  ]);
});

describe("Awakenings", () => {
  test("the book's example: a Hone of 14 over dice that show 7 of a possible 16 makes 14", () => {
    const roll = attempt(trialOf(), [3, 4], { awakened: { hone: "a" }, hones: [14] });
    expect(rollTotal(roll)).toBe(14);
  });

  test("a Hone below the dice is ignored, and one above all that they could show passes as a 20", () => {
    expect(rollTotal(attempt(trialOf(), [6, 5], { awakened: { hone: "a" }, hones: [4] }))).toBe(11);
    const honed = (face) =>
      attempt(trialOf({ challenges: [challenge(20)], conditions: ["physical"] }), [1, 1], {
        awakened: { hone: "a" },
        hones: [face],
      });
    expect([passes(honed(16)), passes(honed(17)), rollTotal(honed(17))]).toEqual([false, true, 18]);
  });

  test("a Bloom keeps the better of two rolls of its own die", () => {
    const dice = [
      [2, 7],
      [3, 6],
    ];
    expect(attempt(trialOf(), dice, { awakened: { bloomSource: "a" } }).faces).toEqual([7, 3]);
    expect(attempt(trialOf(), dice, { awakened: { bloomSource: "a", bloomResponse: "b" } }).faces).toEqual([7, 6]);
  });

  test("a Flourish makes a die one size larger, but never beyond a d10", () => {
    const awakened = { flourishSource: "a", flourishResponse: "b" };
    expect(attempt(trialOf(), [10, 9], { awakened, sizes: [10, 10] })).toMatchObject({
      sizes: [10, 10],
      faces: [10, 9],
    });
    const grand = trialOf({ natures: { overcome: 10 } });
    expect(faultOf(grand, next(grand, awakened))).toMatch(/beyond a d10/);
  });

  test("an Aspect must fit, and Awakens once in a check and once in a trial for each tier", () => {
    const trial = trialOf({
      challenges: [challenge(), challenge(), challenge()],
      aids: [aid("a"), aid("song", { tags: ["song"] })],
    });
    expect(faultOf(trial, next(trial, { hone: "song" }))).toMatch(/no bearing/);
    expect(faultOf(trial, next(trial, { hone: "a", bloomSource: "a" }))).toMatch(/only once/);
    for (const _ of [1, 2]) attempt(trial, [5, 5], { awakened: { bloomSource: "a" } });
    expect(faultOf(trial, next(trial, { hone: "a" }))).toMatch(/no uses left/);
  });

  test("a keepsake wears only when its check fails, and a broken one does nothing", () => {
    const trial = trialOf({ challenges: [challenge(), challenge()], aids: [aid("rope", { durability: 1, bonus: 2 })] });
    expect(rollTotal(attempt(trial, [4, 4], { awakened: { bloomSource: "rope" } }))).toBe(10);
    expect(trial.seeker.aids[0].durability).toBe(1);
    attempt(trial, [1, 1], { awakened: { bloomSource: "rope" } });
    expect(faultOf(trial, next(trial, { hone: "rope" }))).toMatch(/broken/);
    expect(checkFor(trial, approach(), {}).bonus).toBe(0);
  });
});

const crossing = (more = {}) =>
  trialOf({
    aids: [aid("Gentle", { tags: ["mercy"], bonus: 2, trigger: { kind: "ideal", against: "brawn" } })],
    ...more,
  });

describe("a Scenario", () => {
  test("a tie passes, and a failure is a Hit that raises the values", () => {
    const trial = trialOf();
    attempt(trial, [5, 5]);
    expect([trial.at, valueAt(trial)]).toEqual([1, 10]);
    attempt(trial, [5, 4]);
    expect([trial.at, valueAt(trial), sourceDie(trial.seeker, "physical")]).toEqual([1, 11, 6]);
    expect(faultOf(trial, { kind: "attempt", approach: 0, awakened: {} })).toMatch(/tried/);
    attempt(trial, [1, 1]);
    expect(trial.ending).toBe("tooLate");
  });

  test("a pass by 5 lowers the values, to no less than half", () => {
    const played = (faces) => {
      const trial = trialOf();
      attempt(trial, faces);
      return valueAt(trial);
    };
    expect([played([7, 7]), played([8, 7]), valueAt({ ...trialOf(), shift: -8 })]).toEqual([10, 9, 5]);
  });

  test("it is won when a value falls below 3, and lost when one rises above 20", () => {
    const [easy, hard] = [3, 20].map((value) => trialOf({ challenges: [challenge(), challenge(value)] }));
    attempt(easy, [8, 8]);
    attempt(hard, [1, 1]);
    expect([easy, hard].map(TRIAL_RESOLVER.outcome)).toMatchObject([
      { hasWon: true, ending: "eased" },
      { hasWon: false, ending: "overwhelmed" },
    ]);
  });

  test("a Hit on a d4 brings a Condition and ends it", () => {
    const trial = trialOf({ hits: { physical: 2 } });
    attempt(trial, [1, 1]);
    expect([trial.ending, trial.seeker.conditions]).toEqual(["succumbed", ["physical"]]);
  });

  test("a Trigger adds its tier, and to cross it takes a Mental check of 5 a tier", () => {
    const trial = crossing({ natures: { change: 6 } });
    expect(checkFor(trial, approach(10, { tags: ["mercy"] }), {}).bonus).toBe(2);
    expect(attempt(trial, [5, 4], { sizes: [8, 6] })).toMatchObject({ against: "Gentle", sizes: [8, 6], needed: 10 });
    expect([trial.attempts[0].result, trial.seeker.hits]).toEqual(["balked", { mental: 1 }]);
    play(trial, next(trial), luck([5, 5], { sizes: [6, 6] }), luck([6, 5]));
    expect(trial.at).toBe(1);
  });

  test("each point of Power adds 3, and it is offered only when there is enough", () => {
    const [rich, poor] = [2, 1].map((power) => trialOf({ power }));
    for (const trial of [rich, poor]) attempt(trial, [3, 3]);
    expect([pendingRoll(poor), poor.attempts[0].result]).toEqual([undefined, "failed"]);
    expect(faultOf(rich, next(rich))).toMatch(/First accept/);
    expect(rollTotal(play(rich, { kind: "intervene" }))).toBe(12);
    expect([rich.power, rich.at, rich.seeker.hits]).toEqual([0, 1, {}]);
  });
});

describe("each Special Art", () => {
  const arts = (id) => [SPECIAL_ARTS[id]];
  const knack = (id, tag) => () => {
    const bonusFor = (tags) => checkFor(trialOf({ arts: arts(id) }), approach(10, { tags }), {}).bonus;
    expect([bonusFor([tag]), bonusFor(["brawn"])]).toEqual([3, 0]);
  };
  /** The trial after these rolls, with the Art. */
  const played = (id, ...rolls) => {
    const trial = trialOf({ arts: arts(id), natures: { physical: 10, overcome: 10 } });
    for (const faces of rolls) attempt(trial, faces, { sizes: [10, 10] });
    return trial;
  };
  testEach(SPECIAL_ARTS, {
    riverTongue: knack("riverTongue", "water"),
    lampbearer: knack("lampbearer", "spirits"),
    longLever() {
      const sourceWith = (mental) =>
        checkFor(trialOf({ arts: arts("longLever"), natures: { mental } }), approach(), {}).source;
      expect([sourceWith(10), sourceWith(6)]).toEqual(["mental", "physical"]);
    },
    oakHeart() {
      expect(played("oakHeart", [1, 1]).seeker.hits).toEqual({});
      expect(played("oakHeart", [1, 1], [1, 1]).seeker.hits).toEqual({ physical: 1 });
    },
    borrowedHour() {
      expect(played("borrowedHour", [1, 1], [1, 1]).ending).toBeNull();
      expect(played("borrowedHour", [1, 1], [1, 1], [1, 1]).ending).toBe("tooLate");
    },
    stillWater: () => expect(valueAt(played("stillWater", [1, 1]))).toBe(10),
    risingSong: () =>
      expect(
        [
          [6, 5],
          [6, 6],
        ].map((faces) => valueAt(played("risingSong", faces))),
      ).toEqual([10, 9]),
    secondFace: () => expect(attempt(crossing({ arts: arts("secondFace") }), [1, 1]).against).toBeNull(),
    hawksMoment() {
      const roll = attempt(trialOf({ arts: arts("hawksMoment") }), [1, 1], { awakened: { hone: "a" }, hones: [3, 12] });
      expect(rollTotal(roll)).toBe(12);
    },
    halfALoaf() {
      const setup = { challenges: [challenge(10, { cost: { food: 5 } })], purse: { food: 3 } };
      expect(faultOf(trialOf(setup), next(trialOf(setup)))).toBe("Your stores need 2 more food.");
      const trial = trialOf({ ...setup, arts: arts("halfALoaf") });
      attempt(trial, [5, 5]);
      expect(TRIAL_RESOLVER.outcome(trial).paid).toEqual({ food: 3 });
    },
  });

  test("has a concept of at most twelve words", () => {
    expect(Object.values(SPECIAL_ARTS).filter(({ concept }) => concept.split(" ").length > 12)).toEqual([]);
  });
});

test("Auto-resolve risks a Condition for the likelier approach when no second try is left", () => {
  const approaches = [approach(14), approach(9, { action: "deceive" })];
  const chosen = (spare) =>
    TRIAL_RESOLVER.automatic(
      trialOf({ spare, aids: [], natures: { social: 4 }, challenges: [{ ...challenge(), approaches }] }),
    ).approach;
  expect([chosen(0), chosen(1)]).toEqual([1, 0]);
});

describe("stated odds", () => {
  test.each([0, 1])("after a waiting roll are those of accepting it, with %i failures to spare", (spare) => {
    const trial = trialOf({ spare, power: 3 });
    attempt(trial, [1, 1]);
    const [before, foreseen] = [klona(trial), ifAccepted(trial)];
    expect(trial).toEqual(before);
    play(trial, { kind: "accept" });
    expect([foreseen, foreseen.ending]).toEqual([trial, spare ? null : "tooLate"]);
  });

  test("of a check are those of counting every throw", () => {
    const trial = trialOf({ natures: { physical: 4, overcome: 4 }, challenges: [challenge(7)] });
    const awakened = { hone: "a", bloomSource: "b" };
    let passed = 0;
    for (let throwOf = 0; throwOf < 64 * 20; throwOf++) {
      const [first, second, third] = [0, 2, 4].map((shift) => 1 + ((throwOf >> shift) & 3));
      passed += Number(
        passes(
          attempt(klona(trial), [[first, second], third], { awakened, sizes: [4, 4], hones: [1 + (throwOf >> 6)] }),
        ),
      );
    }
    expect(chanceToPass(checkFor(trial, approach(7), awakened))).toBeCloseTo(passed / (64 * 20), 10);
  });

  test.each([trialOf(), crossing({ challenges: [challenge(6), challenge(7)] })])(
    "of a trial are how often it is won",
    (trial) => {
      const random = streamFor("trial");
      const wins = Array.from({ length: 2000 }, () => playOut(TRIAL_RESOLVER, klona(trial), () => random).hasWon);
      expect(Math.abs(wins.filter(Boolean).length / 2000 - trialOdds(trial))).toBeLessThan(0.03);
    },
  );
});

import { describe, expect, test } from "vitest";
import { DUEL_ABILITIES } from "../../../../shared/content/duels/abilities.ts";
import { PATTERNS, prepared } from "../../../../shared/content/duels/arms.ts";
import { SPECIES_TRAITS } from "../../../../shared/content/duels/species.ts";
import { healingOf } from "../../../../shared/rules/duels/prowess.ts";
import { PLAIN, ring } from "./ring.ts";

const mage = (...ids) => ({ magic: { magery: 16, power: 7, capacity: 9, patterns: prepared(...ids) } });
const [HIT, MISS, HARD] = [
  [3, 3],
  [1, 5],
  [6, 3, 4],
];
const APART = { gap: 1 };

/** Each case is played with the entry and without it, and gives what each must show. */
function each(
  table: object,
  holding: (id: string) => object,
  cases: Record<string, [(gift: object) => unknown, unknown, unknown]>,
) {
  test.each(Object.keys(table))("%s", (id) => {
    const [play, withIt, without] = cases[id];
    expect([play(holding(id)), play({})]).toEqual([withIt, without]);
  });
}

const plus = (gift, ...abilities) => ({ abilities: [...(gift.abilities ?? []), ...abilities] });
const disarmed = (gift) => ring(gift).suffer("disarm", 6, 3, 1);

describe("each combat ability", () =>
  each(DUEL_ABILITIES, (id) => ({ abilities: [id] }), {
    charge: [(gift) => ring(gift, {}, APART).blow("strike").actionValue, 14, 12],
    mightyCharge: [(gift) => ring(plus(gift, "charge"), {}, APART).play("strike").them.wounds.minor, 6, 3],
    claimTheBlow: [
      (gift) =>
        ring({}, gift)
          .play("strike", ...HARD)
          .play("strike", 6, 2, 3, 5, 1).them.wounds.major,
      1,
      2,
    ],
    disarm: [(gift) => ring(gift).play("disarm", 5, 3).them.marks, ["disarmed"], []],
    fencing: [(gift) => ["quickStrike", "snapStrike"].map((id) => ring(gift).blow(id).actionValue), [14, 11], [12, 9]],
    greatParry: [
      (gift) => {
        const t = ring(gift);
        if (t.move("parry")) t.play("parry");
        return [t.dodge(), t.dodge(true), t.move("strike").phases];
      },
      [16, 17, 4],
      [14, 17, 3],
    ],
    holdout: [(gift) => disarmed(gift).blow("strike").damage, 9, 7],
    counterattack: [
      (gift) =>
        [HIT, MISS].map(
          (roll) =>
            ring(gift)
              .suffer("strike", ...roll)
              .lines("blow")[1]?.actionValue,
        ),
      [11, undefined],
      [undefined, undefined],
    ],
    riposte: [
      (gift) =>
        ring(plus(gift, "counterattack"))
          .suffer("strike", ...MISS)
          .blows(),
      ["Strike", "Riposte"],
      ["Strike"],
    ],
    lightningDraw: [(gift) => [ring(gift).openingPhase, disarmed(gift).move("recover").phases], [10, 1], [9, 3]],
    mightyBlow: [
      (gift) => {
        const t = ring(gift);
        t.play(t.move("mightyBlow") ? "mightyBlow" : "strike", 5, 3);
        return [t.them.wounds.minor, t.duel.gap];
      },
      [8, 1],
      [5, 0],
    ],
    prodigiousLeap: [
      (gift) => {
        const t = ring(gift, { abilities: ["counterattack"] });
        t.play(t.move("leap") ? "leap" : "strike", 5, 2);
        return [t.them.wounds.minor, t.blows().length, t.duel.gap];
      },
      [3, 1, 1],
      [6, 2, 0],
    ],
    astoundingLeap: [(gift) => ring(plus(gift, "prodigiousLeap")).play("leap").duel.gap, 2, 1],
    signatureWeapon: [
      (gift) => [ring(gift), disarmed(gift)].map((t) => t.blow("strike").actionValue),
      [15, 14],
      [14, 14],
    ],
    magicWeapon: [(gift) => ring(gift).play("strike").them.wounds.minor, 5, 3],
    torrentOfSteel: [
      (gift) => {
        const t = ring(gift);
        t.play(t.move("torrent") ? "torrent" : "strike", ...HIT, ...HIT, ...MISS);
        return [t.blows().length, t.us.phase];
      },
      [3, 7],
      [1, 9],
    ],
    waveOfSteel: [
      (gift) => ring(plus(gift, "torrentOfSteel"), {}, APART).move("torrent").reason,
      null,
      "You must be blade to blade.",
    ],
    traditionalFoe: [
      (gift) =>
        ["beast", "warrior"].map((kin) => ring({ ...gift, hates: "beast" }, { kin }).blow("strike").actionValue),
      [16, 14],
      [14, 14],
    ],
    twoWeapons: [(gift) => ring(plus(gift, "torrentOfSteel")).play("torrent", ...MISS, ...HIT).them.wounds.minor, 3, 0],
    whirlwind: [
      (gift) => {
        const t = ring(gift, {}, APART);
        if (t.move("whirlwind")) t.play("whirlwind");
        return t.suffer("strike", ...MISS).them.wounds.minor;
      },
      3,
      0,
    ],
    stalwart: [(gift) => ring({ strength: 14 }, gift).play("strike").lines("grit").length, 0, 1],
    independentMagic: [
      (gift) => ring({}, { ...gift, ...mage("hallowedEdge") }).play("strike", ...HARD).them.marks,
      ["edged"],
      [],
    ],
  }));

describe("each species trait", () =>
  each(SPECIES_TRAITS, (id) => ({ traits: [id] }), {
    naturalArmour: [(gift) => ring(gift).dodge(), 15, 14],
    naturalWeaponry: [(gift) => disarmed(gift).blow("strike").damage, 9, 7],
    nightVision: [
      (gift) => ["dusk", "night"].map((light) => ring(gift, {}, { light }).blow("strike").actionValue),
      [14, 14],
      [13, 12],
    ],
    poisonResistance: [
      (gift) => {
        const t = ring({}, gift);
        t.them.poison = { potency: 13, doses: 1 };
        [t.us.phase, t.them.phase] = [2, 0];
        return t.play("giveGround").them.wounds.minor;
      },
      1,
      5,
    ],
    venom: [(gift) => ring(gift).play("strike").them.poison, { potency: 8, doses: 4 }, null],
    fastHealer: [(gift) => healingOf({ ...PLAIN, ...gift }), 80, 16],
    dayBlindness: [(gift) => ring(gift).blow("strike").actionValue, 13, 14],
    rage: [
      (gift) => {
        const t = ring(gift).suffer("strike", ...HARD, ...MISS);
        return [t.dodge(), t.move("yield").reason];
      },
      [13, "A berserker only attacks."],
      [12, null],
    ],
    vulnerability: [
      (gift) => ["emberDart", "strike"].map((id) => ring(mage("emberDart"), gift).play(id).them.wounds.minor),
      [6, 3],
      [4, 3],
    ],
  }));

describe("each pattern", () => {
  const cast = (id, theirs = {}, ...faces) => ring(mage(id), theirs).play(id, ...faces);
  const cases = {
    emberDart: () => expect(ring(mage("emberDart"), {}, { gap: 2 }).play("emberDart").them.wounds.minor).toBe(4),
    sunLance: () => expect(cast("sunLance").them.wounds.minor).toBe(5),
    thunderclap() {
      const t = cast("thunderclap");
      expect([t.them.wounds.minor, t.duel.gap, t.move("thunderclap").reason]).toEqual([6, 1, "That pattern is spent."]);
    },
    firestorm() {
      const foes = [{}, { skill: 20 }, { prefers: "heavy", wears: "heavy" }, { size: 1 }];
      expect(foes.map((foe) => cast("firestorm", foe).them.wounds.minor)).toEqual([6, 6, 4, 7]);
    },
    adderMist: () =>
      expect(cast("adderMist", { skill: 20 }).them).toMatchObject({
        poison: { potency: 11, doses: 2 },
        wounds: { minor: 0 },
      }),
    stoneGaze() {
      expect(cast("stoneGaze").them).toMatchObject({ stone: { minor: 7 }, wounds: { minor: 0 } });
      expect(cast("stoneGaze", {}, 6, 6, 6, 5, 1).duel.ending).toEqual({ loser: 1, fall: "petrified" });
    },
    ward() {
      const t = ring({ ...mage("ward"), skill: 0 });
      const held = t.dodge();
      const broken = t.suffer("strike", 6, 2, 1).dodge();
      expect([held, broken, t.play("ward").dodge()]).toEqual([16, 7, 14]);
    },
    hallowedEdge: () => expect(ring(mage("hallowedEdge")).blow("strike").damage).toBe(12),
    mending() {
      const t = ring(mage("mending"));
      t.us.wounds = { minor: 9, major: 1 };
      expect(t.play("mending").us.wounds).toEqual({ minor: 6, major: 0 });
    },
  };
  test.each(Object.keys(PATTERNS))("%s", (id) => cases[id]());
});

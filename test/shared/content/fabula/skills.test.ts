import { describe, expect, test } from "vitest";
import { ARCANA } from "../../../../shared/content/fabula/arcana.ts";
import { ITEMS } from "../../../../shared/content/fabula/items.ts";
import { SKILLS, type SkillId } from "../../../../shared/content/fabula/skills.ts";
import { FERAL_SPELLS, spell } from "../../../../shared/content/fabula/spells.ts";
import { defenceOf, dieOf } from "../../../../shared/resolvers/fabula/stats.ts";
import { disciplinesOf, worldPerk } from "../../../../shared/rules/hero/abilities.ts";
import { dailyProgress } from "../../../../shared/rules/hero/projects.ts";
import { buyingPrice } from "../../../../shared/rules/hero/shop.ts";
import { heroStats } from "../../../../shared/rules/hero/stats.ts";
import { ally, foe, hero, sheetWith, table } from "../../resolvers/fabula/table.ts";

// Unless a trial says otherwise the dice fall 4 and 5, so the High Roll is 5 and a plain attack deals 11.

const BOW = { gear: ["shortbow"] };
const MISS = [3, 4];

function withSkills(skills: SkillId[], { design = {}, self = {}, friend = {}, rival = {} } = {}) {
  const foes = [foe({ spells: ["leech", "bulwark"] }, rival), foe({}, { id: "foe2" })];
  return table({ heroes: [hero(skills, design, self), ally(friend)], foes });
}

type Table = ReturnType<typeof table>;
type Step = Parameters<Table["play"]>;
type Reading = (t: Table) => unknown;

/** Plays the steps with the skill under trial, and compares one reading. */
const trial =
  (steps: Step[], read: Reading, expected: unknown, { also = [], ...layout } = {}) =>
  (id: string) => {
    const t = withSkills([...(id in SKILLS ? [id] : []), ...also], layout);
    for (const step of steps) t.play(...step);
    expect(read(t)).toEqual(expected);
  };

const on = (move: string, targets = ["foe"], option?: string, faces: number[] = []): Step => [
  "hero",
  move,
  targets,
  faces,
  option ? { option } : {},
];
const ATTACK = on("main");
const WEAK_ATTACK = on("main", ["foe"], undefined, MISS);
const BITE: Step = ["foe", "Bite", ["hero"]];
const BOTH = ["foe", "foe2"];

const blows: Reading = (t) =>
  t.conflict.log.flatMap((entry) => (entry.kind === "damage" ? `${entry.who} ${entry.amount} ${entry.type}` : []));
const field =
  (id: string, key: string): Reading =>
  (t) =>
    t.who(id)[key];
const all =
  (...readings: Reading[]): Reading =>
  (t) =>
    readings.map((read) => read(t));
const defence =
  (id: string, which = "defense"): Reading =>
  (t) =>
    defenceOf(t.who(id), which);
const studied: Reading = (t) => t.view().seen[2].study;
const turnsLeft = field("hero", "turnsLeft");
const ailments = field("foe", "statuses");

const volley = (type: string) => (id: string) =>
  trial([on(id, BOTH)], all(blows, field("hero", "mp")), [[`foe 20 ${type}`, `foe2 20 ${type}`], 80])(id);
const world = (perk, amount: number) => (id) => expect(worldPerk(sheetWith([id]), perk)).toBe(amount);
const rites = (discipline: string) => (id) => {
  expect(disciplinesOf(sheetWith([id]))).toContain(discipline);
};
const SUMMON = on("summon:kiln", []);
const arcane = (self = {}, arcanum = "kiln") => ({ also: ["binding"], design: { arcana: [arcanum] }, self });

const SKILL_TRIALS: Record<SkillId, (id: SkillId) => void> = {
  bloodPrice: trial([on("bloodPrice")], all(blows, field("hero", "hp")), [["foe 19 dark"], 95]),
  spite: trial([BITE], blows, ["hero 10 physical", "foe 3 dark"]),
  heavyHeart: trial([ATTACK], blows, ["foe 13 physical"], {
    self: { bonds: [{ with: "x", feelings: ["hatred", "mistrust"] }] },
  }),
  cornered: trial([ATTACK, BITE, ATTACK], blows, ["foe 11 physical", "hero 10 physical", "foe 15 physical"], {
    self: { hp: 55 },
  }),
  goad: trial(
    [on("goad")],
    all(turnsLeft, ailments, (t) => t.menuFor("foe", "Bite").targets),
    [9, ["enraged"], ["hero"]],
  ),
  abandon: trial([on("abandon", ["foe"], undefined, MISS)], all(blows, defence("hero")), [["foe 17 physical"], 6]),
  secondWind: trial([on("guard", [])], field("hero", "hp"), 57, { self: { hp: 50 } }),
  ironHide: trial([BITE], blows, ["hero 9 physical"]),
  shelter: trial([on("cover", ["ally"]), ["foe", "Spit", ["ally"]]], blows, ["ally 5 physical"]),
  stepIn: trial(
    [
      ["foe", "Bite", ["ally"]],
      ["foe", "Bite", ["ally"]],
    ],
    blows,
    ["hero 10 physical", "ally 10 physical"],
    { friend: { hp: 30 } },
  ),
  rampart: (id) => expect(heroStats(sheetWith([id])).maxHp).toBe(1 + 40 + 5 + 4),
  firstBlood: trial([], blows, ["foe 6 physical"]),
  lightFingers: trial([on("lightFingers")], all(blows, field("hero", "ip")), [["foe 13 physical"], 1], {
    self: { ip: 0 },
  }),
  lowBlow: trial([ATTACK], blows, ["foe 19 physical"], { rival: { statuses: ["weak", "dazed"] } }),
  sidestep: trial([], defence("hero"), 9),
  trueAim: trial([WEAK_ATTACK], blows, ["foe 12 physical"], { design: BOW }),
  coveringFire: trial([["foe", "Spit", ["hero"]], BITE], blows, ["hero 10 physical"]),
  arrowStorm: trial([on("arrowStorm", BOTH)], blows, ["foe 13 physical", "foe2 13 physical"], { design: BOW }),
  pinningShot: trial([on("pinningShot")], all(blows, ailments), [["foe 15 physical"], ["slow"]], { design: BOW }),
  drilled: trial([WEAK_ATTACK], blows, ["foe 10 physical"]),
  riposte: trial([["foe", "Bite", ["hero"], MISS]], blows, ["foe 6 physical"]),
  reapingArc: trial([on("reapingArc", BOTH)], blows, ["foe 11 physical", "foe2 11 physical"]),
  sunder: trial([on("sunder")], defence("foe"), 7),
  cripple: trial([on("cripple", ["foe"], "weak")], all(blows, ailments), [["foe 9 physical"], ["weak"]]),

  wildBrews: trial([on("wildBrew", [], undefined, [1, 8])], blows, ["foe 14 air", "foe2 14 ice"]),
  bladeOils: trial([on("bladeOil", ["foe"], "ice")], all(blows, field("hero", "ip")), [["foe 14 ice"], 7]),
  devices: trial(
    [on("wardingCoil", [], "ice"), on("mendingOrb", []), on("burningGlass")],
    all(blows, field("ally", "hp"), (t) => t.who("ally").boons[0].resists),
    [["foe 27 fire"], 35, ["ice"]],
    { also: ["devices", "devices"], friend: { hp: 10 } },
  ),
  strongerStuff: trial([on("remedy", ["ally"])], field("ally", "hp"), 64, { friend: { hp: 10 } }),
  wideSplash: trial([on("remedy", ["hero", "ally"])], all(field("hero", "hp"), field("ally", "hp")), [35, 35], {
    self: { hp: 10 },
    friend: { hp: 10 },
  }),
  drawingBoard: (id) => expect(dailyProgress([sheetWith([id])])).toBe(3),
  wellRead: trial([], studied, 13, { also: ["wellRead"] }),
  stillMind: trial([on("study")], studied, 10),
  tellingDetail: trial([on("tellingDetail")], all(studied, turnsLeft), [13, 9]),
  hearten: trial(
    [on("hearten", ["ally"])],
    all(field("ally", "hp"), (t) => dieOf(t.who("ally"), "might")),
    [30, 10],
    { friend: { hp: 10 } },
  ),
  denounce: trial([on("denounce"), ATTACK], all(blows, ailments, field("foe", "mp")), [
    ["foe 14 physical"],
    ["shaken"],
    35,
  ]),
  goodWord: trial(
    [on("goodWord", ["ally"]), ["ally", "charge", ["foe"], [1, 2]], ["ally", "charge", ["foe"], [1, 2]]],
    blows,
    ["foe 12 physical"],
  ),
  oliveBranch: trial([on("oliveBranch", ["foe"], undefined, [5, 7])], field("foe", "out"), "swayed", {
    rival: { hp: 50 },
  }),
  haggler: (id) => expect(buyingPrice(sheetWith([id]), "rapier")).toBe(180),
  oldFriend: trial([on("oldFriend")], all(blows, turnsLeft), [["foe 6 physical"], 9]),
  forager: trial([on("trailFood", ["ally"])], all(field("ally", "hp"), turnsLeft), [20, 9], { friend: { hp: 10 } }),
  pathfinder: world("travelDie", 1),
  firesideTales: world("rumours", 4),
  magpieEye: world("discovery", 1),

  binding: trial(
    [SUMMON, on("dismiss:kiln", [])],
    all(field("hero", "mp"), field("hero", "boons"), turnsLeft),
    [60, [], 9],
    arcane(),
  ),
  borrowedLife: trial([SUMMON], field("hero", "hp"), 15, arcane({ hp: 10 })),
  direCall: trial([SUMMON], field("hero", "mp"), 65, arcane({ hp: 10 })),
  partingGift: trial([SUMMON, on("dismiss:kiln", [])], field("hero", "mp"), 65, arcane()),
  elderRites: rites("arcanism"),
  mimicry: trial([["foe", "leech", ["ally"]], on("leech")], blows, ["ally 20 dark", "foe 20 dark"]),
  wildTongue: trial([on("wildTongue"), BITE, ["foe", "Bite", ["hero"], [5, 7]]], blows, ["hero 9 physical"]),
  hunger: trial([ATTACK], field("hero", "mp"), 3, { self: { mp: 0 } }),
  beastRites: rites("chimerism"),

  emberRain: volley("fire"),
  hailstorm: volley("ice"),
  forkedSky: volley("bolt"),
  upheaval: volley("earth"),
  sunlance: trial([on("sunlance")], blows, ["foe 30 fire"]),
  glacierFang: trial([on("glacierFang")], all(blows, ailments), [["foe 27 ice"], ["slow"]]),
  stoopingHawk: trial([on("stoopingHawk"), ATTACK], blows, ["foe 20 air", "foe 11 physical"], {
    rival: { perks: { flying: 1 } },
  }),
  kindledEdge: trial([on("kindledEdge", ["hero"], "bolt"), ATTACK], blows, ["foe 15 bolt"]),
  weatherCloak: trial([on("weatherCloak", ["hero"], "fire"), ["foe", "emberRain", ["hero"]]], blows, ["hero 10 fire"], {
    rival: { moves: [spell("emberRain")] },
  }),
  windWall: trial([on("windWall", []), ["foe", "Spit", ["ally"]]], all(blows, defence("hero")), [[], 10]),
  runeblade: trial([on("runeblade", ["foe"], "fire")], blows, ["foe 14 fire"]),
  stormHeart: trial([on("sunlance", ["foe"], undefined, MISS)], blows, ["foe 30 fire"], { also: ["sunlance"] }),
  weatherRites: rites("elementalism"),

  leech: trial([on("leech")], all(blows, field("hero", "hp")), [["foe 20 dark"], 20], { self: { hp: 10 } }),
  nightfall: volley("dark"),
  knucklebones: trial(
    [1, 5, 7].map((face) => on("knucklebones", ["foe"], undefined, [face])),
    all(blows, ailments),
    [["foe 35 dark", "foe 15 earth"], ["poisoned"]],
  ),
  unravel: trial([["foe", "bulwark", ["foe"]], on("unravel")], all(defence("foe"), field("foe", "mp")), [8, 20]),
  seventhStar: trial([WEAK_ATTACK, WEAK_ATTACK], blows, ["foe 13 physical"]),
  painIntoPower: trial([BITE], field("hero", "mp"), 3, { self: { mp: 0 } }),
  voidRites: rites("entropism"),

  mend: trial([on("mend", ["ally"])], field("ally", "hp"), 50, { friend: { hp: 10 } }),
  daybreak: volley("light"),
  clearWater: trial([on("clearWater", ["ally"])], field("ally", "statuses"), [], {
    friend: { statuses: ["slow", "weak"] },
  }),
  bulwark: trial([on("bulwark", ["ally"])], defence("ally"), 12),
  halo: trial([on("halo", ["ally"])], defence("ally", "magicDefense"), 13),
  reprieve: trial(
    [on("reprieve", ["hero"]), BITE, BITE, BITE],
    all(field("hero", "hp"), field("hero", "out")),
    [1, null],
    { self: { hp: 5 } },
  ),
  rouse: trial([on("rouse", ["hero"]), ATTACK], all(blows, defence("hero")), [["foe 16 physical"], 10]),
  redMist: trial([on("redMist")], all(blows, ailments), [["foe 15 fire"], ["enraged"]]),
  leadenLimbs: trial([on("leadenLimbs")], ailments, ["slow", "weak"]),
  ghostlight: trial([on("ghostlight", ["hero"]), WEAK_ATTACK], blows, ["foe 13 light"]),
  warmHands: trial([on("mend", ["ally"])], field("ally", "hp"), 55, { also: ["mend"], friend: { hp: 10 } }),
  soulRites: rites("spiritism"),
};

const FERAL = { also: Array(4).fill("mimicry"), self: { hp: 10 } };
const FERAL_TRIALS = {
  venomSpit: trial([on("venomSpit")], all(blows, ailments), [["foe 17 poison"], ["poisoned"]], FERAL),
  lickWounds: trial(
    [on("lickWounds", [])],
    all(field("hero", "hp"), (t) => t.menuFor("hero", "lickWounds").reason),
    [35, "Lick Wounds can be used only once a conflict."],
    FERAL,
  ),
  bloodHowl: trial([on("bloodHowl", BOTH)], all(blows, ailments), [["foe 13 air", "foe2 13 air"], ["shaken"]], FERAL),
  snare: trial([on("snare")], all(blows, defence("foe")), [["foe 15 earth"], 7], FERAL),
};

const ITEM_TRIALS = {
  remedy: trial([on("remedy", ["ally"])], all(field("ally", "hp"), field("hero", "ip")), [60, 3], {
    friend: { hp: 10 },
  }),
  elixir: trial([on("elixir", ["hero"])], all(field("hero", "mp"), field("hero", "ip")), [50, 3], { self: { mp: 0 } }),
  tonic: trial([on("tonic", ["ally"], "slow")], field("ally", "statuses"), ["weak"], {
    friend: { statuses: ["slow", "weak"] },
  }),
  shard: trial([on("shard", ["foe"], "air")], all(blows, field("hero", "ip")), [["foe 10 air"], 4]),
};

const merged =
  (steps: Step[], read: Reading, expected: unknown, self = {}) =>
  (id: string) =>
    trial([on(`summon:${id}`, []), ...steps, on(`dismiss:${id}`, [])], read, expected, arcane(self, id))(id);
const ARCANUM_TRIALS = {
  kiln: merged([ATTACK], blows, ["foe 16 physical", "foe 30 fire", "foe2 30 fire"]),
  winter: merged([BITE], all(blows, ailments), [["hero 7 physical", "foe 25 ice", "foe2 25 ice"], ["slow"]]),
  roc: (id: string) => {
    trial([on("summon:roc", [])], (t) => t.menuFor("foe", "Bite").targets, ["ally"], arcane({}, id))(id);
    merged([], blows, ["foe 25 bolt", "foe2 25 bolt"])(id);
  },
  beacon: merged([BITE], blows, ["foe 30 light", "foe2 30 light"]),
  scribe: merged([WEAK_ATTACK], all(blows, studied, ailments), [["foe 10 physical"], 16, ["dazed"]]),
  orchard: merged([], all(field("hero", "hp"), field("hero", "statuses")), [50, []], { hp: 10, statuses: ["weak"] }),
};

describe.each([
  ["skill or spell", SKILL_TRIALS, Object.keys(SKILLS)],
  ["beast's spell", FERAL_TRIALS, Object.keys(FERAL_SPELLS)],
  ["item", ITEM_TRIALS, ITEMS.map(({ id }) => id)],
  ["Arcanum", ARCANUM_TRIALS, Object.keys(ARCANA)],
])("each %s", (_, trials, ids) => {
  test("has a trial", () => {
    expect(Object.keys(trials).sort()).toEqual([...ids].sort());
  });

  test.each(Object.entries(trials))("%s", (id, run) => {
    run(id);
  });
});

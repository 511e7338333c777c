import { describe, expect, test } from "vitest";
import { CREATURES } from "../../../../shared/content/fabula/creatures.ts";
import { CONFLICT_ENCOUNTERS } from "../../../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { RACES } from "../../../../shared/content/races.ts";
import { keysOf } from "../../../../shared/kernel/counts.ts";
import { streamFor } from "../../../../shared/kernel/random.ts";
import { heroDesignSchema } from "../../../../shared/model/hero-sheet.ts";
import { playAutomatically } from "../../../../shared/resolvers/fabula/automatic.ts";
import { conflictOutcome } from "../../../../shared/resolvers/fabula/outcome.ts";
import { collect, dangerFrom, levelsEarned, sheetAfter } from "../../../../shared/rules/hero/aftermath.ts";
import { feel, forget } from "../../../../shared/rules/hero/bonds.ts";
import { buildHero, designFaults, presetSheet } from "../../../../shared/rules/hero/build.ts";
import { equip, unequip } from "../../../../shared/rules/hero/equipment.ts";
import { creatureParticipant } from "../../../../shared/rules/hero/foes.ts";
import { automaticLevel, levelOptions, levelUp } from "../../../../shared/rules/hero/levels.ts";
import { FOUR_TRIBESMEN } from "../../../../shared/rules/hero/odds.ts";
import { heroParticipant } from "../../../../shared/rules/hero/participant.ts";
import { beginProject, dailyProgress, projectPrice } from "../../../../shared/rules/hero/projects.ts";
import { restAtHome, restInTent } from "../../../../shared/rules/hero/rest.ts";
import { performRitual, planRitual, ritualPrice } from "../../../../shared/rules/hero/rituals.ts";
import { buy, restock, sell } from "../../../../shared/rules/hero/shop.ts";
import { heroStats } from "../../../../shared/rules/hero/stats.ts";
import { casualtiesOf, warbandParticipant } from "../../../../shared/rules/hero/warband.ts";
import { STANDARD_SETTINGS } from "../../../../shared/vocabulary/fabula/scene.ts";
import { openConflict } from "../../../support/open-conflict.ts";

const SAMPLE = {
  name: "Sample",
  icon: "fencer",
  identity: "Envoy",
  theme: "Duty",
  origin: "The coast",
  attributes: { dexterity: 8, insight: 10, might: 6, willpower: 8 },
  skills: ["oliveBranch", "hearten", "riposte", "cripple", "cripple"],
  arcana: [],
  gear: ["rapier", "runicShield", "travelGarb"],
};
const sample = () => buildHero(SAMPLE).value;

describe("the builder", () => {
  test("the book's sample hero has 40 HP, 50 MP, Defense 11, Magic Defense 13 and initiative -1", () => {
    expect(heroStats(sample())).toMatchObject({
      maxHp: 40,
      crisis: 20,
      maxMp: 50,
      maxIp: 6,
      defense: 11,
      magicDefense: 13,
      initiative: -1,
    });
    expect(sample()).toMatchObject({ coins: 120, fabula: 3, hp: 40 });
  });

  test.each([
    [{ origin: " " }, "Give the hero an origin."],
    [{ attributes: { dexterity: 10, insight: 10, might: 8, willpower: 6 } }, "The attribute dice"],
    [{ skills: ["hearten", "riposte"] }, "Choose 5 levels of skills, not 2."],
    [{ skills: ["riposte", "cripple", "cripple", "cripple", "drilled"] }, "two or three classes, not 1."],
    [{ skills: ["riposte", "mend", "leech", "goad", "drilled"] }, "two or three classes, not 4."],
    [{ skills: ["riposte", "riposte", "mend", "halo", "drilled"] }, "Riposte can be taken only once."],
    [{ arcana: ["kiln"] }, "one different Arcanum"],
    [{ gear: ["bronzePlate"] }, "Bronze Plate needs a class trained in martial armour."],
    [{ gear: ["hawkFeather"] }, "too rare"],
    [{ gear: ["axe", "axe", "dagger"] }, "The gear costs 650 coins, and there are 500."],
  ])("%j is refused", (change, reason) => {
    expect(designFaults({ ...SAMPLE, ...change })).toEqual([expect.stringContaining(reason)]);
  });

  test("the schema takes a preset and refuses unknown ids", () => {
    expect(heroDesignSchema.safeParse(PRESETS.oshka).success).toBe(true);
    expect(heroDesignSchema.safeParse({ ...SAMPLE, skills: ["toString"] }).success).toBe(false);
  });
});

describe("between conflicts", () => {
  test("a two-handed weapon packs the shield, and the shield packs it in turn", () => {
    const armed = equip(buy({ ...sample(), coins: 200 }, "greatsword").value, "greatsword", "main").value;
    expect(armed).toMatchObject({
      coins: 0,
      equipped: { main: "greatsword", off: null },
      pack: ["rapier", "runicShield"],
    });
    expect(equip(armed, "runicShield", "off").value.equipped).toMatchObject({ main: null, off: "runicShield" });
    expect(equip(armed, "rapier", "armour").reason).toBe("Rapier does not go there.");
  });

  test("a thing sells once, for half, and nothing is bought on credit", () => {
    const sold = sell(unequip(sample(), "main"), "rapier").value;
    expect([sold.coins, sell(sold, "rapier").ok]).toEqual([220, false]);
    expect(buy(sold, "axe").reason).toBe("It costs 250 coins, and Sample has 220.");
    expect(restock({ ...sold, ip: 0, coins: 45 }).value).toMatchObject({ ip: 4, coins: 5 });
  });

  test("accessories work once worn", () => {
    expect(heroStats(collect(sample(), { gear: "amberHeart" })).maxHp).toBe(50);
    expect(heroParticipant(collect(sample(), { gear: "graveCoin" })).affinities).toEqual({ dark: "resistant" });
  });

  test("rest heals, and a tent takes 4 Inventory Points", () => {
    const worn = { ...sample(), hp: 1, mp: 0, fabula: 0, statuses: ["weak"] };
    expect(restAtHome(worn)).toMatchObject({ hp: 40, mp: 50, ip: 6, fabula: 1, statuses: [] });
    expect(restInTent(worn).value).toMatchObject({ hp: 40, ip: 2, fabula: 0 });
    expect(restInTent({ ...worn, ip: 3 }).ok).toBe(false);
  });

  test("a Bond holds one feeling from each pair, and a hero six Bonds", () => {
    const torn = ["affection", "loyalty", "hatred"].reduce(
      (sheet, feeling) => feel(sheet, "vessa", feeling).value,
      sample(),
    );
    expect(torn.bonds).toEqual([{ with: "vessa", feelings: ["loyalty", "hatred"] }]);
    const full = [..."abcde"].reduce((sheet, other) => feel(sheet, other, "loyalty").value, torn);
    expect([feel(full, "f", "hatred").ok, feel(forget(full, "a"), "f", "hatred").ok]).toEqual([false, true]);
  });

  test("a level adds a skill, within three unmastered classes", () => {
    const third = levelUp(sample(), "binding", "roc").value;
    expect(third).toMatchObject({ hp: 41, mp: 56, arcana: ["roc"] });
    expect(levelUp(third, "mend").reason).toBe("Master one of three classes before beginning another.");
    expect(levelOptions(third)).not.toContain("riposte");
  });

  test.each(keysOf(PRESETS))("%s can be levelled automatically to 50", (id) => {
    let sheet = presetSheet(id);
    for (let skill = automaticLevel(sheet); skill; skill = automaticLevel(sheet)) sheet = levelUp(sheet, skill).value;
    expect(heroStats(sheet).level).toBe(50);
    expect(Object.values(heroStats(sheet).attributes).reduce((total, die) => total + die)).toBe(36);
  });
});

describe("into a conflict and out", () => {
  test("a warband's dice come from its race, and its HP from its life", () => {
    expect(warbandParticipant({ ...FOUR_TRIBESMEN, stats: RACES.troll })).toMatchObject({
      maxHp: 50,
      attributes: { might: 12, dexterity: 8, insight: 6 },
    });
  });

  test("casualties are half the party at most, cheapest first", () => {
    const units = { warrior: 3, tribesman: 1, slave: 1 };
    expect([50, 31, 25, 0].map((hp) => casualtiesOf(units, { hp, maxHp: 50 }))).toEqual([
      {},
      {},
      { slave: 1 },
      { slave: 1, tribesman: 1 },
    ]);
  });

  test("foes follow the NPC formulas", () => {
    const creature = { ...CREATURES.barrowBones, level: 20, dice: [8, 6, 10, 8], hp: 0, force: 0 };
    const built = (more) => creatureParticipant({ ...creature, ...more }, "kind", "id");
    expect(built({})).toMatchObject({
      maxHp: 90,
      maxMp: 60,
      turns: 1,
      affinities: { light: "vulnerable", dark: "immune" },
      moves: [{ check: { bonus: 2 }, effects: [{ amount: 10 }] }],
    });
    expect(built({ rank: "elite" })).toMatchObject({ maxHp: 180, maxMp: 60, turns: 2, perks: { initiative: 2 } });
    expect(built({ rank: "champion", turns: 3 })).toMatchObject({ maxHp: 270, maxMp: 120, turns: 3 });
  });

  test.each([
    [presetSheet("hadra"), null],
    [null, FOUR_TRIBESMEN],
  ])("a hero or a warband can enter alone", (hero, warband) => {
    const dice = (step: number) => streamFor("alone", step);
    const conflict = openConflict(
      { hero, warband, encounter: CONFLICT_ENCOUNTERS.rootedField, settings: STANDARD_SETTINGS },
      dice,
    );
    expect(conflict.prompt?.side).toBe("heroes");
    playAutomatically(conflict, ["heroes", "foes"], dice);
    expect(conflictOutcome(conflict).heroes).toHaveLength(1);
  });

  test("one who surrendered wakes at Crisis, a Villain is worth two levels, and a long fight is noisy", () => {
    const fallen = { fate: "surrendered", hp: 0, mp: 3, ip: 1, points: 5, statuses: [], bonds: [] };
    expect(sheetAfter(sample(), fallen)).toMatchObject({ hp: 20, mp: 3, ip: 1, fabula: 5 });
    expect(sheetAfter(sample(), { ...fallen, fate: "sacrificed" })).toBeNull();
    const outcomes = [
      ["foes", "villain"],
      ["heroes", "creature"],
      ["heroes", "villain"],
    ];
    expect(outcomes.map(([winner, role]) => levelsEarned({ winner, foes: [{ role }] }))).toEqual([0, 1, 2]);
    expect(dangerFrom({ rounds: 5 })).toBe(3);
  });
});

describe("rituals and projects", () => {
  test.each([
    ["major", "small", 80, 13],
    ["minor", "individual", 20, 7],
    ["extreme", "huge", 200, 16],
    ["medium", "individual", 30, 10],
  ])("a %s ritual over a %s area takes %i MP at Difficulty %i", (potency, area, mp, difficulty) => {
    expect(ritualPrice({ potency, area })).toEqual({ mp, difficulty });
    expect(ritualPrice({ potency, area, ingredient: true }).mp).toBe(mp / 2);
  });

  test("a ritual needs its discipline and its MP, and spends Power only to succeed", () => {
    const [ennu, scale] = [presetSheet("ennu"), { potency: "major", area: "individual" }];
    expect(planRitual(ennu, "spiritism", scale).ok).toBe(false);
    expect(planRitual(ennu, "ritualism", { ...scale, area: "huge" }).reason).toContain("160 MP");
    const plan = planRitual(ennu, "ritualism", scale).value;
    const fours = () => 0.35;
    expect(performRitual(ennu, plan, fours, 1)).toMatchObject({
      success: false,
      powerSpent: 0,
      sheet: { mp: ennu.mp - 40 },
    });
    expect(performRitual(ennu, plan, fours, 5)).toMatchObject({ success: true, powerSpent: 2 });
  });

  test.each([
    ["medium", "individual", "permanent", false, 1000, 10],
    ["major", "small", "consumable", false, 800, 8],
    ["major", "individual", "permanent", true, 1500, 15],
    ["major", "large", "permanent", false, 6000, 60],
    ["minor", "large", "consumable", false, 300, 3],
    ["medium", "small", "consumable", false, 400, 4],
    ["major", "small", "consumable", true, 600, 6],
  ])("a %s, %s, %s project (flawed: %s) costs %i", (potency, area, uses, flawed, coins, progress) => {
    expect(projectPrice({ potency, area, uses, flawed })).toMatchObject({ coins, progress });
  });

  test("a project in two parts, one flawed, costs 1750 and takes 17", () => {
    const [one, other] = [false, true].map((flawed) =>
      projectPrice({ potency: "medium", area: "individual", uses: "permanent", flawed }),
    );
    expect([one.coins + other.coins, one.progress + other.progress]).toEqual([1750, 17]);
  });

  test("only an Artificer begins a project, and works twice as fast", () => {
    const scale = { potency: "minor", area: "individual", uses: "consumable" };
    expect(beginProject(sample(), scale).ok).toBe(false);
    expect(beginProject(presetSheet("pell"), scale).value).toMatchObject({ progress: 1, sheet: { coins: 70 } });
    expect(dailyProgress([presetSheet("pell"), sample()], 1)).toBe(4);
  });
});

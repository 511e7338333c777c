import fc from "fast-check";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { npcSchema } from "../../../../shared/model/npc.ts";
import { IMPORT_LIMITS } from "../../../../shared/rules/npc/fultimator/limits.ts";
import { readFultimator } from "../../../../shared/rules/npc/fultimator/read.ts";
import { REMARKS } from "../../../../shared/rules/npc/fultimator/remarks.ts";
import { npcMoves } from "../../../../shared/rules/npc/moves.ts";
import { npcStats } from "../../../../shared/rules/npc/stats.ts";
import { legacySheet, versionedSheet } from "../../../support/npc-sheets.ts";

const json = (value) => strToU8(JSON.stringify(value));
const read = (bytes) => readFultimator(bytes, "foe.json");
function all(bytes) {
  const result = read(bytes);
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
const one = (sheet) => all(json(sheet)).npcs[0];
const names = (bytes) => all(bytes).npcs.map(({ npc }) => npc.name);

describe("stats", () => {
  const plate = { def: 11, mdefbonus: 1, init: -3 };
  test.each([
    [{}, { hp: 75, crisis: 37, mp: 45, initiative: 9, defense: 10, magicDefense: 8, turns: 1, magic: 1 }],
    [{ rank: "elite" }, { hp: 150, mp: 45, initiative: 11, turns: 2 }],
    [{ rank: "champion1" }, { hp: 75, mp: 90, initiative: 10, turns: 1 }],
    [{ rank: "champion6" }, { hp: 450, mp: 90, initiative: 15, turns: 6 }],
    [{ rank: "companion" }, { hp: 15, magic: 2 }],
    [
      { rank: "companion", companionlvl: "3", companionpclvl: 21 },
      { hp: 39, magic: 4 },
    ],
    [
      { rank: "groupvehicle", armor: plate },
      { hp: 75, initiative: -3 },
    ],
    [
      { extra: { hp: "010", mp: "", extrainit: "-1", init: true, magic: true } },
      { hp: 80, mp: 45, initiative: 12, magic: 4 },
    ],
    [
      { armor: plate, shield: { defbonus: 2, mdef: 5, init: -2 } },
      { defense: 13, magicDefense: 9, initiative: 6 },
    ],
    [
      { armor: { def: 0, defbonus: 1 }, extra: { def: 2, mDef: 1 } },
      { defense: 13, magicDefense: 9 },
    ],
    [
      { armor: plate, extra: { def: 7, defOverride: true, mDef: 15, mDefOverride: true } },
      { defense: 7, magicDefense: 15 },
    ],
    [{ sheild: { defbonus: 2 } }, { defense: 10 }],
    [
      { schemaVersion: 9, armor: { def: 1, defbonus: 1, mdef: 1, mdefbonus: 1 } },
      { defense: 11, magicDefense: 9 },
    ],
  ])("of a legacy sheet with %j", (more, stats) => expect(npcStats(one(legacySheet(more)).npc)).toMatchObject(stats));

  test.each([
    [{}, { hp: 300, mp: 140, initiative: 13, defense: 9, magicDefense: 13, ultima: 10 }],
    [{ schemaVersion: undefined }, { defense: 9, magicDefense: 13 }],
    [
      { armor: { def: 10, martial: false }, shield: { def: 2, defbonus: 2, mdef: 2 } },
      { defense: 12, magicDefense: 13 },
    ],
    [{ derived: { def: { bonus: 3, override: 0 }, mdef: { override: 17 } } }, { defense: 0, magicDefense: 17 }],
    [
      { extra: { hp: 50, def: 4, defOverride: true }, features: { init: { enabled: true } } },
      { hp: 300, defense: 9, initiative: 17 },
    ],
    [{ bonuses: { damage: { all: 5 } }, statuses: { slow: true } }, { defense: 9 }],
  ])("of a versioned sheet with %j", (more, stats) =>
    expect(npcStats(one(versionedSheet(more)).npc)).toMatchObject(stats),
  );

  test("a species adds nothing to what the sheet says", () => {
    const { npc } = one(legacySheet());
    expect([npc.affinities, npc.immunities]).toEqual([{ air: "resistant", light: "vulnerable" }, []]);
  });
});

describe("attacks and spells", () => {
  test("a weapon gives the dice, and the attack's own type beats the weapon's", () => {
    const weapon = { att1: "dexterity", att2: "insight", prec: 1, damage: 8, range: "distance", type: "physical" };
    const weaponattacks = [{ name: "Bow", weapon, type: "fire", flathit: "2", flatdmg: "04", extraDamage: true }];
    const { npc } = one(legacySheet({ lvl: 40, extra: { precision: true }, attacks: [], weaponattacks }));
    expect(npcMoves(npc)[0]).toMatchObject({
      reach: "ranged",
      check: { attributes: ["dexterity", "insight"], bonus: 10, against: "defense" },
      effects: [{ amount: 27, type: "fire", roll: "high" }],
    });
  });

  test("a versioned sheet's are played as given", () => {
    const { npc, review } = one(versionedSheet());
    const [attack, spell] = npcMoves(npc);
    expect(attack.check).toEqual({ attributes: ["might", "willpower"], bonus: 3, against: "magicDefense" });
    expect(attack.effects).toEqual([{ kind: "damage", amount: 11, type: "air" }]);
    expect(spell).toMatchObject({ cost: { mp: 15 }, effects: [{ amount: 20, type: "dark", roll: "high" }] });
    expect(review).toEqual([]);
  });

  test("prose is kept and flagged, and nothing is guessed from it", () => {
    const { npc, review } = one(legacySheet());
    expect(npc.attacks[0]).toMatchObject({ status: null, note: "The target is slow." });
    expect(npc.spells[0]).toMatchObject({ damage: null, mp: 10, perTarget: true, targets: 3 });
    expect(npc.notes).toEqual([{ kind: "rule", name: "Toll", text: "A coin sends it away.", skills: 1 }]);
    expect(review).toEqual([
      { subject: "Oar", message: REMARKS.attack, text: "The target is slow." },
      { subject: "Undertow", message: REMARKS.spell, text: npc.spells[0].note },
      { subject: "Toll", message: REMARKS.prose, text: "A coin sends it away." },
    ]);
  });

  test("a sheet with no name is flagged", () => {
    expect(one(versionedSheet({ name: " " })).review).toEqual([
      { subject: "Nameless", message: REMARKS.nameless, text: "" },
    ]);
  });

  test("what Fultimator's conversion lost is flagged", () => {
    const { attacks, spells } = versionedSheet();
    const { npc, review } = one(
      versionedSheet({
        attacks: [{ ...attacks[0], damage: { value: 0, type: "air" }, flatdmg: "3" }],
        spells: [{ ...spells[0], damage: { value: 0, type: "physical" }, cost: { resource: "hp", amount: 5 } }],
        bonuses: { damage: { all: 0, fire: 5 } },
      }),
    );
    expect([npc.attacks[0].damage.amount, npc.spells[0].damage]).toEqual([0, null]);
    const { uncounted, noBase, spell, cost } = REMARKS;
    expect(review.map(({ message }) => message)).toEqual([uncounted, noBase, spell, cost, uncounted]);
    expect(npc.notes[0].text).toBe("damage.fire 5");
  });
});

describe("files as people save them", () => {
  const text = JSON.stringify(legacySheet(), null, 2);
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["a BOM and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 LE", utf16],
    ["UTF-16 BE", Buffer.from(utf16).swap16()],
    ["numbers as text", Buffer.from(text.replace(/: (\d+)/g, ': " $1"'))],
    ["keys in capitals", Buffer.from(text.replace(/"\w+":/g, (key) => key.toUpperCase()))],
    [
      "words in capitals",
      Buffer.from(
        text.replace(/"(Undead|rs|vu|might|will|ice|distance|offensive|npc)"/g, (word) => word.toUpperCase()),
      ),
    ],
    ["a list of one", Buffer.from(`[${text}]`)],
    ["a zip", zipSync({ "a/Ghoul.JSON": utf16, "__MACOSX/a/._Ghoul.JSON": strToU8("x"), ".DS_Store": strToU8("x") })],
  ])("%s", (_, bytes) => expect(all(bytes)).toEqual(all(json(legacySheet()))));

  test("a zip written as a stream, with a large portrait", () => {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    const imgurl = Array.from({ length: 60_000 }, (_, index) => Math.imul(index, 0x9e3779b1).toString(36)).join("");
    for (const sheet of [legacySheet({ imgurl }), versionedSheet()]) {
      const entry = new ZipDeflate("same.json");
      zip.add(entry);
      entry.push(json(sheet), true);
    }
    zip.end();
    expect(names(Buffer.concat(pieces))).toEqual(["Ferry Ghoul", "Bell Warden"]);
  });

  test("what is not an NPC is named", () => {
    const zip = zipSync({ "a.json": json([versionedSheet(), { dataType: "pc" }]), "b.png": strToU8("x") });
    expect(names(zip)).toEqual(["Bell Warden"]);
    expect(all(zip).skipped).toEqual([
      expect.stringContaining("b.png"),
      expect.stringContaining('[1].dataType is "pc"'),
    ]);
  });
});

describe("refusals", () => {
  const good = json(legacySheet());
  const blanks = zipSync({ "a.json": new Uint8Array(1 << 20).fill(32) });
  const declaring = (size) => {
    const zip = Buffer.from(blanks);
    zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  };
  const many = (count, suffix, bytes) =>
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.${suffix}`, bytes])), {
      level: 0,
    });
  const deep = strToU8("[".repeat(100_000));
  test.each([
    ["foe.json: lvl is missing", json(legacySheet({ lvl: undefined }))],
    ['extra.hp must be a whole number from -999 to 9999, not "1,000"', json(legacySheet({ extra: { hp: "1,000" } }))],
    ["attributes.dexterity.base must be a die size", json(versionedSheet({ attributes: { dexterity: { base: 7 } } }))],
    ["[1].attacks[0].attr1 must be one of", json([legacySheet(), legacySheet({ attacks: [{ attr1: "luck" }] })])],
    [
      "b.json in foe.json: rank must be one of",
      zipSync({ "a.json": good, "b.json": json(legacySheet({ rank: "boss" })) }),
    ],
    ["lvl is given twice", json(legacySheet({ LVL: 20 }))],
    ["name has 121 characters", json(legacySheet({ name: "x".repeat(121) }))],
    ["bonuses is longer than", json(legacySheet({ bonuses: { ["k".repeat(1e5)]: Array(1e5).fill(1) } }))],
    ["holds no NPC", json({ dataType: "pc" })],
    ["is empty", strToU8(" \n")],
    ["is not valid JSON", good.slice(0, -5)],
    ["save it again as UTF-8", Buffer.from(JSON.stringify(legacySheet({ name: "Fée", spells: [] })), "latin1")],
    ["larger than the limit of 32 MB", new Uint8Array(IMPORT_LIMITS.bytes + 1)],
    ["32 MB once unpacked", zipSync({ "a.json": new Uint8Array(IMPORT_LIMITS.bytes + 1) }, { level: 1 })],
    ["limit of 500 sheets", json(Array(501).fill({}))],
    ["foe.json holds more than the limit of 500 sheets", many(501, "json", good)],
    ["limit of 2000 files", many(2001, "txt", good)],
    ["limit of 1000000 values", json(legacySheet({ tags: Array(1_000_001).fill(0) }))],
    ["limit of 32 levels", deep],
    ["a.json in foe.json is nested deeper", zipSync({ "a.json": deep })],
    ["holds another zip", zipSync({ "a.zip": blanks })],
    ["damaged", blanks.slice(0, -30)],
    ["is a damaged or locked zip", declaring(100)],
  ])("%s", (reason, bytes) => expect(read(bytes)).toEqual({ ok: false, reason: expect.stringContaining(reason) }));

  test("any value in any field gives a sound NPC or one line of refusal", () => {
    const pathsIn = (value) =>
      typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
        : [];
    const places = [legacySheet, versionedSheet].flatMap((make) => pathsIn(make()).map((path) => ({ make, path })));
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.string({ unit: "binary" }),
      fc.integer({ min: -9, max: 99 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...places), values, ({ make, path }, value) => {
        const sheet = make();
        path.slice(0, -1).reduce((inner, key) => inner[key], sheet)[path.at(-1)] = value;
        const result = read(json(sheet));
        if (result.ok) npcSchema.parse(result.value.npcs[0].npc);
        else expect(result.reason).toMatch(/^foe\.json\P{Cc}+$/u);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

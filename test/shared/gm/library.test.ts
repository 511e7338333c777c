import { describe, expect, test } from "vitest";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { applyGmCommand } from "../../../shared/gm/commands.ts";
import { designOf, perilOf } from "../../../shared/gm/designs.ts";
import { addFoe, asKind, BLANK_CLOCKS, BLANK_DESIGNS, withFoes } from "../../../shared/gm/library/drafts.ts";
import { libraryFile, libraryText, readLibrary } from "../../../shared/gm/library/file.ts";
import { canonicalText, copyOf, itemName } from "../../../shared/gm/library/items.ts";
import { overlayStrokes } from "../../../shared/gm/library/overlay.ts";
import { SAMPLE_PARTIES, sampleParty } from "../../../shared/gm/library/sample-parties.ts";
import { withGm } from "../../../shared/gm/seat.ts";
import { hexAt } from "../../../shared/kernel/hex.ts";
import { encounterDesignSchema } from "../../../shared/model/design.ts";
import { LIBRARY_LIMITS, libraryItemSchema } from "../../../shared/model/library.ts";
import { levelOf } from "../../../shared/rules/hero/abilities.ts";
import { terrainAt, withTerrain } from "../../../shared/world/terrain.ts";
import { findItem, mapItem, npcItem, plainRows } from "../../support/library.ts";
import { scenario } from "../../support/scenario.ts";

const foe = (id: string, kind = "creature") => ({ kind, id, count: 1, rank: null, stage: null });

describe("a library file", () => {
  const items = [npcItem("Zoë 🐺"), findItem(), mapItem()];
  const read = (file) => readLibrary(Buffer.from(typeof file === "string" ? file : JSON.stringify(file)), "mine.json");

  test("reads back what was written, however an editor saves it", () => {
    const text = libraryText(items);
    const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${indented}`), Buffer.from(`\ufeff${text}`, "utf16le")])
      expect(readLibrary(bytes, "mine.json")).toEqual({ ok: true, value: items });
  });

  test("holds any ready encounter", () => {
    const ready = Object.keys(CONFLICT_ENCOUNTERS).map((id) => ({
      kind: "encounter",
      design: designOf({ kind: "conflict", id }),
    }));
    expect(read(libraryText(ready))).toEqual({ ok: true, value: ready });
  });

  test.each([
    ["a newer format", { ...libraryFile([]), format: 2, more: 1 }, "its format is 2, and this one reads 1"],
    ["another kind of file", { name: "Ghoul" }, "mine.json is not a library"],
    ["a cut file", libraryText(items).slice(0, 200), "is not valid JSON"],
    ["a bad field", libraryFile([findItem(), npcItem("A", { level: 0 })]), "at items[1].npc.level:"],
    ["an unknown field", libraryFile([findItem("A", { colour: 1 })]), '"colour"'],
    [
      "a ragged map",
      libraryFile([mapItem("A", [...plainRows("P"), "P".repeat(27)])]),
      "items[0].map.terrain: All rows",
    ],
    ["an unknown terrain", libraryFile([mapItem("A", plainRows("X"))]), "items[0].map.terrain[0]: A row can hold only"],
    ["too many items", libraryFile(Array(LIBRARY_LIMITS.items + 1).fill(0)), "limit of 2000 items"],
    ["a vast item", libraryFile([npcItem("A", { attacks: Array(99_999).fill({}) })]), "items[0]: it is past the limit"],
    ["deep nesting", "[".repeat(99), "nested deeper"],
  ])("is refused whole for %s", (_, file, words) => {
    expect(read(file)).toEqual({ ok: false, reason: expect.stringContaining(words) });
  });
});

describe("an item", () => {
  test("is the same in any order of keys and form of accents, and no other way", () => {
    const one = findItem("Zoë", { reward: { goods: { food: 1, wood: 2 } } });
    const same = findItem("Zoë".normalize("NFD"), { reward: { goods: { wood: 2, food: 1 } } });
    expect(canonicalText(same)).toBe(canonicalText(one));
    expect(canonicalText(findItem("Zoë"))).not.toBe(canonicalText(one));
  });

  test("is copied under a free name that is still valid", () => {
    expect(itemName(copyOf(npcItem("Wolf (2)"), [npcItem("Wolf"), npcItem("Wolf (2)")]))).toBe("Wolf (3)");
    expect(libraryItemSchema.safeParse(copyOf(mapItem(`a${"🐺".repeat(59)}`), [])).success).toBe(true);
  });
});

describe("a draft", () => {
  const peril = withFoes(BLANK_DESIGNS.peril, [foe("mossfang")]);

  test("of any kind is valid once it has a foe", () => {
    const clocked = { ...peril, clocks: Object.values(BLANK_CLOCKS) };
    for (const kind of Object.keys(BLANK_DESIGNS))
      expect(encounterDesignSchema.safeParse(asKind(clocked, kind, kind === "peril" ? clocked : undefined)).error).toBe(
        undefined,
      );
  });

  test("follows its foes only in what the GM has not set", () => {
    const foes = [foe("ninthGuest")];
    expect(withFoes(peril, foes)).toEqual(perilOf(foes));
    const own = { name: "Ambush", level: 2, reward: { power: 1 } };
    expect(withFoes({ ...peril, ...own }, foes)).toMatchObject({ ...own, foes });
  });

  test("counts a foe that is picked twice, unless its rank was changed", () => {
    expect(addFoe([foe("mossfang")], foe("mossfang"))).toEqual([{ ...foe("mossfang"), count: 2 }]);
    expect(addFoe([{ ...foe("mossfang"), rank: "elite" }], foe("mossfang"))).toHaveLength(2);
  });

  test("loses nothing by a look at another kind", () => {
    const lair = asKind({ ...peril, note: "Secret" }, "lair");
    expect(lair).toMatchObject({ name: BLANK_DESIGNS.lair.name, note: "Secret" });
    expect(asKind(lair, "peril", peril)).toEqual({ ...peril, note: "Secret" });
  });
});

test("each sample party's hero has the level that it is listed with", () => {
  for (const [id, { level }] of Object.entries(SAMPLE_PARTIES)) expect(levelOf(sampleParty(id).hero)).toBe(level);
});

describe("a map that is laid", () => {
  const marked = (rows, column, row) => withTerrain(rows, hexAt(column, row), "hills");

  test("lies in the middle of a larger world, on rows of the same parity", () => {
    const [saved, ground] = [marked(plainRows("P"), 0, 0), plainRows("P", 36, 26)];
    expect(overlayStrokes(saved, ground, null)).toEqual({ hills: [hexAt(5, 2)] });
    expect(overlayStrokes(saved, ground, "ocean").ocean).toHaveLength(36 * 26 - 26 * 20);
  });

  test("is cut to its middle in a smaller world", () => {
    const saved = marked(marked(plainRows("P", 36, 28), 0, 0), 5, 4);
    expect(overlayStrokes(saved, plainRows("P"), "ocean")).toEqual({ hills: [hexAt(0, 0)] });
  });

  test("drowns nobody", () => {
    const game = withGm(scenario().state);
    const terrain = overlayStrokes(plainRows("O", 72, 56), game.world.land.terrain, null);
    const { world, sections } = applyGmCommand(game, { type: "paint", terrain, insist: true }).value;
    expect(terrainAt(world.land.terrain, 0)).toBe("ocean");
    for (const { god } of sections) expect(terrainAt(world.land.terrain, god.parties[0].hex)).not.toBe("ocean");
  });
});

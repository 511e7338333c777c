import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { streamFor } from "../../../shared/kernel/random.ts";
import { populateSite } from "../../../shared/world/sites.ts";

const drawn = (kind, level, code) =>
  Array.from(
    { length: 30 },
    (_, id) => ENCOUNTERS[populateSite(id, { hex: 0, kind, level }, [code], streamFor(id)).encounter],
  );

test.each([1, 2, 3])("a level %i lair holds beasts of that level, at home in its terrain", (level) => {
  for (const lair of drawn("lair", level, "D")) {
    expect(lair).toMatchObject({ level, beasts: expect.anything(), terrains: expect.arrayContaining(["desert"]) });
  }
});

test("a find holds none", () => {
  expect(drawn("find", 3, "P").filter(({ beasts }) => beasts)).toEqual([]);
});

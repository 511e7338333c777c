import { expect, test } from "vitest";
import { boonText, PERK_PHRASES } from "../../../client/text/boons.ts";

const CONTENT = import.meta.glob("../../../shared/content/fabula/**/*.ts", { eager: true });

function boonPerksIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return "lasts" in value && "perks" in value ? Object.keys(value.perks) : Object.values(value).flatMap(boonPerksIn);
}

test("every perk that a boon carries has words", () => {
  const perks = [...new Set(boonPerksIn(CONTENT))];
  expect(perks).toContain("hindered");
  expect(perks.filter((perk) => !(perk in PERK_PHRASES))).toEqual([]);
});

test("a boon says what it does and how long it lasts", () => {
  const boon = { name: "Ward", source: "hero", until: 3, perks: { defense: -2 }, resists: ["fire"], imbues: null };
  expect(boonText(boon)).toBe("−2 Defense, resists fire, to the end of round 3");
});

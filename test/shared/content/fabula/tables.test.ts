import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { CREATURES } from "../../../../shared/content/fabula/creatures.ts";
import { DUNGEONS } from "../../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { SITE_ENCOUNTERS } from "../../../../shared/content/fabula/site-encounters.ts";
import { SKILLS } from "../../../../shared/content/fabula/skills.ts";
import { VILLAINS } from "../../../../shared/content/fabula/villains.ts";
import { TERRAINS } from "../../../../shared/content/terrains.ts";
import { keysOf } from "../../../../shared/kernel/counts.ts";
import { designFaults } from "../../../../shared/rules/hero/build.ts";
import { FOUR_TRIBESMEN } from "../../../../shared/rules/hero/odds.ts";
import { warbandParticipant } from "../../../../shared/rules/hero/warband.ts";
import { SPECIES } from "../../../../shared/vocabulary/fabula/basics.ts";
import { CLASS_IDS } from "../../../../shared/vocabulary/fabula/heroes.ts";

const creatures = Object.values(CREATURES);
const encounters = Object.values(CONFLICT_ENCOUNTERS);

test("each class has at least three skills", () => {
  const count = (id: string) => Object.values(SKILLS).filter(({ heroClass }) => heroClass === id).length;
  expect(CLASS_IDS.filter((id) => count(id) >= 3)).toHaveLength(15);
});

test("there are twenty presets, all legal", () => {
  expect(Object.values(PRESETS).map(designFaults)).toEqual(Array(20).fill([]));
});

test("every icon exists", () => {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const all = [...Object.values(PRESETS), ...creatures, ...Object.values(VILLAINS), warbandParticipant(FOUR_TRIBESMEN)];
  expect(all.map(({ icon }) => icon).filter((icon) => !icons[icon])).toEqual([]);
});

test("the bestiary has every species and rank, and each creature is met somewhere", () => {
  expect(creatures.length).toBeGreaterThanOrEqual(36);
  expect(new Set(creatures.map(({ species }) => species))).toEqual(new Set(SPECIES));
  expect(new Set(creatures.map(({ rank }) => rank)).size).toBe(3);
  expect(new Set(encounters.flatMap(({ foes }) => foes))).toEqual(new Set(keysOf(CREATURES)));
});

test("every terrain has a site of every level", () => {
  const sites = Object.values(SITE_ENCOUNTERS);
  expect(sites.length).toBeGreaterThanOrEqual(30);
  const covered = new Set(sites.flatMap(({ terrains, level }) => terrains.map((terrain) => `${terrain} ${level}`)));
  expect(covered.size).toBe(3 * keysOf(TERRAINS).length);
});

test("a third of encounters can be won by a clock", () => {
  const winnable = encounters.filter(({ objectives }) =>
    objectives.some(({ owner, payoff }) => owner === "heroes" && payoff === "victory"),
  );
  expect(winnable.length * 3).toBeGreaterThanOrEqual(encounters.length);
});

test("a level 3 reward has gold, a technology or Power", () => {
  const poor = encounters.filter(
    ({ level, reward }) => level === 3 && !(reward.goods?.gold || reward.technologies || reward.power),
  );
  expect(poor).toEqual([]);
});

test("each harm has a Villain, met at three stages", () => {
  expect(new Set(Object.values(VILLAINS).map(({ scheme }) => scheme.harm)).size).toBe(6);
  expect(encounters.filter(({ villain }) => villain)).toHaveLength(3 * keysOf(VILLAINS).length);
});

test.each(Object.values(DUNGEONS))("$name has two to four rooms, the hardest of its own level", ({ rooms, level }) => {
  expect([2, 3, 4]).toContain(rooms.length);
  expect(Math.max(...rooms.map((room) => SITE_ENCOUNTERS[room].level))).toBe(level);
});

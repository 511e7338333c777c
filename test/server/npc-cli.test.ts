import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { legacySheet, versionedSheet } from "../support/npc-sheets.ts";
import { FROM_BUILD, PROJECT } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "npc-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

const run = (...args: string[]) =>
  spawnSync(process.execPath, [...FROM_BUILD, ...args], { cwd: PROJECT, encoding: "utf8" });
const both = file("both.json", [legacySheet(), versionedSheet()]);
const ghoul = file(`${"long".repeat(20)}.json`, legacySheet());

test("npc prints each NPC, and what is to be reviewed", () => {
  expect(JSON.parse(run("npc", both, "--json").stdout)).toMatchObject([
    { name: "Ferry Ghoul", level: 15, hp: 75, mp: 45, initiative: 9, defense: 10, magicDefense: 8 },
    { name: "Bell Warden", level: 20, hp: 300, mp: 140, initiative: 13, defense: 9, magicDefense: 13 },
  ]);
  expect(run("npc", both).stdout).toMatch(/Ferry Ghoul.*75.*To review.*A coin sends it away/s);
});

test("odds takes a file's NPCs as foes, beside creatures", () => {
  const winRate = (...foes: string[]) =>
    JSON.parse(run("odds", "--hero", "ysolde", "--runs", "30", "--seed", "1", "--json", "--foe", ...foes).stdout)
      .winRate;
  const alone = winRate(ghoul);
  expect(winRate(both)).toBeLessThan(alone);
  expect(winRate(ghoul, "hiveBear")).toBeLessThan(alone);
});

test.each([
  ["[1].lvl must be", ["npc", file("bad.json", [legacySheet(), legacySheet({ lvl: "high" })])]],
  ["no such file", ["odds", "--foe", "missing.json"]],
  ["Only creatures", ["odds", "--foe", ghoul, "greenDen"]],
  ["at most 8", ["odds", "--foe", file("horde.json", Array(9).fill(legacySheet()))]],
])("one line of error says %s", (text, args) => {
  const { status, stdout, stderr } = run(...args);
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(stderr).toContain(text);
});

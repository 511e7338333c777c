import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DATABASE_FILE } from "../../server/storage/schema.ts";
import { Sqlite } from "../../server/storage/sqlite.ts";
import { runWith } from "../support/cli.ts";
import { FROM_BUILD } from "../support/server.ts";
import { sitDown, useServer } from "./setup.ts";

/** These run the last build, as the package's `bin` does. */

const server = useServer({ command: [process.execPath, ...FROM_BUILD] });

const run = (...args: string[]) => runWith({}, ...args);

async function expectError(args: string[], text: string) {
  const { code, stdout, stderr } = await run(...args);
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(stderr).toContain(text);
}

const SMALL = ["simulate", "--size", "small", "--gods", "3", "--ai", "easy,normal"];
const simulate = async (...args: string[]) =>
  (await run(...SMALL, "--json", ...args)).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the built server is healthy and plays a turn", async () => {
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const { tab } = await sitDown(server);
  expect(await tab.send({ type: "endTurn" })).toMatchObject({ ok: true });
});

test("simulate prints a line for each game, whose seed plays it again", async () => {
  const [first, second] = await simulate("--seed", "1", "--games", "2");
  expect(Object.keys(first)).toEqual(["seed", "turns", "winner", "reason", "stateHash", "cpuMs", "gods"]);
  expect(Object.keys(first.gods[first.winner])).toEqual(["race", "ai", "xp", "age", "wipedOut"]);
  expect(first.gods.map(({ ai }) => ai)).toEqual(["easy", "normal", "easy"]);
  expect(second.stateHash).not.toBe(first.stateHash);
  expect(await simulate("--seed", second.seed)).toEqual([{ ...second, cpuMs: expect.any(Number) }]);
});

test("simulate plays the same games on any number of cores, and plots them", async () => {
  const report = join(server.data, "report.html");
  writeFileSync(report, "an older report");
  const flags = ["--seed", "<b>&", "--games", "3"];
  const [alone, shared] = [
    await simulate(...flags, "--jobs", "1"),
    await simulate(...flags, "--jobs", "3", "--report", report),
  ];
  expect(shared).toEqual(alone.map((game) => ({ ...game, cpuMs: expect.any(Number) })));
  const page = readFileSync(report, "utf8");
  expect(page).toMatch(/^<!doctype html>/);
  expect(page).not.toContain("<b>");
  for (const title of ["race", "temperament", "seat", "life and Power"]) expect(page).toContain(`Wins by ${title}`);
  expect(page).toContain(`Seat 0: ${alone.filter(({ winner }) => winner === 0).length} of 3`);
});

test("simulate and codex print tables without --json", async () => {
  expect(await run(...SMALL, "--seed", "1")).toMatchObject({ stdout: expect.stringContaining("Winner"), stderr: "" });
  expect((await run("codex")).stdout).toMatch(/dwarf +│ Dwarf/);
});

test("the codex has every kind of content, each entry with an id and a name", async () => {
  const codex = JSON.parse((await run("codex", "--json")).stdout);
  const kinds = "races traits units buildings wonders technologies goals classes heroes creatures encounters rituals";
  for (const kind of [...kinds.split(" "), "trials", "duellists"]) expect(codex[kind]).toBeInstanceOf(Array);
  for (const { id, name } of Object.values(codex).flat())
    expect([typeof id, typeof name]).toEqual(["string", "string"]);
  expect([codex.races.length, codex.wonders.length, codex.technologies.length]).toEqual([12, 7, 16]);
  expect(codex.races[0]).toMatchObject({ id: "human", might: 2, agility: 2, wisdom: 3 });
  expect(codex.buildings.map(({ id }) => id)).toEqual(expect.arrayContaining(["road", "bridge", "stoneWalls"]));
});

test("the codex lists the heroes' content, and no kind holds an id twice", async () => {
  const codex = JSON.parse((await run("codex", "--json")).stdout);
  for (const entries of Object.values(codex)) expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  const least = { classes: 15, heroes: 20, skills: 45, gear: 30, dungeons: 5, villains: 8, rituals: 10, projects: 6 };
  for (const [kind, count] of Object.entries(least)) expect(codex[kind].length, kind).toBeGreaterThanOrEqual(count);
  const resolvers = (kind: string) => Object.fromEntries(codex[kind].map(({ id, resolver }) => [id, resolver]));
  expect(resolvers("creatures")).toMatchObject({ mossfang: "conflict", wolf: "battle" });
  expect(resolvers("encounters")).toMatchObject({
    greenDen: "conflict",
    "orrach-minor": "conflict",
    wolfDen: "battle",
  });
});

const ODDS = ["odds", "--hero", "ysolde", "--foe", "hiveBear"];
const odds = async (...args: string[]) =>
  JSON.parse((await run(...ODDS, "--runs", "60", "--seed", "1", "--json", ...args)).stdout);

test("odds prints its three figures, which repeat with the seed and answer to each flag", async () => {
  const flags = [[], [], ["--warband", "0"], ["--hero", "tavan", "ulm"], ["--foe", "hiveBear"], ["--tactical"]];
  const [plain, again, alone, backed, outnumbered, tactical] = await Promise.all(flags.map((more) => odds(...more)));
  expect(plain).toEqual({ runs: 60, winRate: expect.any(Number), meanRounds: expect.any(Number) });
  expect(again).toEqual(plain);
  expect(alone.winRate).toBeLessThan(plain.winRate);
  expect(outnumbered.winRate).toBeLessThan(plain.winRate);
  expect(backed.winRate).toBeGreaterThan(plain.winRate);
  expect(tactical).not.toEqual(plain);
});

test("odds prints a table without --json, and takes an encounter as the foe", async () => {
  const table = await run("odds", "--hero", "pell", "--foe", "greenDen", "--runs", "5");
  expect(table).toEqual({ code: 0, stdout: expect.stringMatching(/Win rate.*greenDen.*%/s), stderr: "" });
});

test("odds takes a trial as the foe", async () => {
  const { stdout } = await run(
    "odds",
    "--hero",
    "pell",
    "--foe",
    "brownWater",
    "--runs",
    "200",
    "--seed",
    "1",
    "--json",
  );
  const { runs, winRate, meanRounds } = JSON.parse(stdout);
  expect([runs, winRate > 0.3 && winRate < 1, meanRounds > 2 && meanRounds < 3]).toEqual([200, true, true]);
});

test("odds takes a challenger or a duellist as the foe, and an archetype as the hero", async () => {
  const winRate = async (hero: string, foe: string) =>
    JSON.parse((await run("odds", "--hero", hero, "--foe", foe, "--runs", "100", "--seed", "1", "--json")).stdout)
      .winRate;
  const [easy, even] = await Promise.all([winRate("hadra", "logBridge"), winRate("knight", "pirate")]);
  expect(easy).toBeGreaterThan(0.8);
  expect(Math.abs(even - 0.5)).toBeLessThan(0.15);
});

test.each(["serve", "simulate", "odds", "codex"])("%s has help", async (command) => {
  expect(await run(command, "--help")).toMatchObject({ code: 0, stdout: expect.stringContaining("Usage:") });
});

test.each([
  [["simulat"], "unknown command"],
  [["codex", "--jsno"], "unknown option"],
  [["simulate", "--gods", "9"], "from 2 to 8"],
  [["simulate", "--games", "1\n2"], "whole number"],
  [["simulate", "--size", "vast"], "small, standard, huge"],
  [["simulate", "--ai", "easy,"], "easy, normal, hard"],
  [["simulate", "--report", "package.json/report.html"], "cannot write the report"],
  [["simulate", "--seed", ""], "characters"],
  [["odds", "--hero", "pell"], "--foe"],
  [[...ODDS, "--hero", "zed\nzed"], "no hero"],
  [[...ODDS, "--foe", "constructor"], "no creature or encounter"],
  [[...ODDS, "--foe", "wolf"], "without a conflict"],
  [[...ODDS, "--foe", "greenDen"], "one encounter"],
  [[...ODDS, "--foe", ...Array(8).fill("mossfang")], "at most 8"],
  [[...ODDS, "--foe", "brownWater"], "no other foe"],
  [["odds", "--foe", "brownWater", "--hero", "pell", "ulm"], "one hero"],
  [["odds", "--foe", "hiveBear", "--hero", "knight"], "only duels"],
  [[...ODDS, "--runs", "0"], "whole number"],
  [[...ODDS, "--warband", "101"], "from 0 to 100"],
  [["odds", "--foe", "mossfang", "--warband", "0"], "someone on it"],
  [["serve", "--port", "http"], "whole number"],
  [["serve", "--port", "0", "--data", "package.json"], "cannot use the data folder"],
])("%j is one line of error", expectError);

test("a port in use is one line of error", () =>
  expectError(["serve", "--port", new URL(server.url).port, "--data", join(server.data, "other")], "is in use"));

test("a second server on one data folder is refused", () =>
  expectError(["serve", "--port", "0", "--data", server.data], "another server is using it"));

test.each([
  ["newer version", (path: string) => new Sqlite(path).exec("PRAGMA user_version = 999")],
  ["not a database", (path: string) => writeFileSync(path, "scribbles".repeat(1000))],
])("a database that cannot be used (%s) is left untouched", async (reason, make) => {
  const folder = join(server.data, reason.replaceAll(" ", "-"));
  const path = join(folder, DATABASE_FILE);
  mkdirSync(folder);
  make(path);
  const before = readFileSync(path);
  await expectError(["serve", "--port", "0", "--data", folder], reason);
  expect(readFileSync(path).equals(before)).toBe(true);
});

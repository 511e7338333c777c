import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROJECT } from "../support/server.ts";

const ORDER = "kernel vocabulary resolvers content model world rules advice engine gm fable saves ai".split(" ");

const importing = (path: string) => `import type { A } from "${path}/a.ts";\nexport type B = A;`;

/** Lints the files under the project's own Biome settings, and gives those at fault. */
function faultsIn(files: Record<string, string>): string[] {
  const folder = mkdtempSync(join(tmpdir(), "worlds-fable-lint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["biome.json", ".gitignore"]) cpSync(join(PROJECT, name), join(folder, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const biome = [join(PROJECT, "node_modules/@biomejs/biome/bin/biome"), "lint", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [...biome, "--reporter=github"], { cwd: folder, encoding: "utf8" });
  return Object.keys(files).filter((path) => stdout.replaceAll("\\", "/").includes(`${path},`));
}

test("every folder of shared/ has a place in the order", () => {
  expect(readdirSync(join(PROJECT, "shared")).sort()).toEqual(ORDER.toSorted());
});

test("a folder of shared/ may import only from those before it", () => {
  const pairs = ORDER.flatMap((from) => ORDER.map((to) => ({ from, to, path: `shared/${from}/deep/${to}.ts` })));
  const files = Object.fromEntries(pairs.map(({ to, path }) => [path, importing(`../../${to}`)]));
  const backward = pairs.filter(({ from, to }) => ORDER.indexOf(to) > ORDER.indexOf(from));
  expect(faultsIn(files)).toEqual(backward.map(({ path }) => path));
});

test("client and server stay apart, and shared/ has no chance, clock or Node", () => {
  const forbidden = {
    "client/net/a.ts": importing("../../server/rooms"),
    "server/a.ts": importing("../client"),
    "shared/ai/a.ts": importing("../../server"),
    "shared/kernel/a.ts": importing("../../client"),
    "shared/rules/chance.ts": "export const a = Math.random();",
    "shared/rules/date.ts": "export const a = new Date();",
    "shared/rules/timer.ts": "export const a = performance.now();",
    "shared/rules/node.ts": 'export { readFileSync } from "node:fs";',
  };
  const allowed = { "client/b.ts": importing("../shared/ai"), "server/b.ts": "export const a = Date.now();" };
  expect(faultsIn({ ...forbidden, ...allowed })).toEqual(Object.keys(forbidden));
});

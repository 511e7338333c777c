import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../../server/storage/folder-lock.ts";
import { PROJECT, startServer } from "../support/server.ts";
import { keepCattle } from "./games.ts";
import { eventually } from "./party.ts";
import { sitDown, useServer } from "./setup.ts";

const server = useServer();

test("metrics are only on their own port, at this computer, and count what happened", async () => {
  const watched = await startServer({ flags: ["--metrics-port", "0", "--log-level", "info"] });
  onTestFinished(watched.stop);
  const [address] = watched.printed().match(/http:\/\/127\.0\.0\.1:\d+\/metrics/);
  const metrics = async () => (await fetch(address)).text();
  const { id, tab, guest } = await sitDown(watched);
  for (const command of [keepCattle(1), { type: "playOn" }, { type: "endTurn" }]) await tab.send(command);
  const lines = [
    'order_seconds_count{answer="ok"} 2',
    'order_seconds_count{answer="refused"} 1',
    "turns_closed_total 1",
    "games 1",
    "sockets 1",
  ];
  expect((await metrics()).split("\n")).toEqual(expect.arrayContaining(lines.map((line) => `worlds_fable_${line}`)));
  await tab.close();
  await eventually(metrics).toContain("worlds_fable_games 0");
  expect(await (await fetch(`${watched.url}/metrics`)).text()).not.toContain("worlds_fable_");
  expect(server.printed()).not.toContain("Metrics");

  expect(await watched.kill("SIGTERM")).toBe(0);
  expect(watched.log().trim().split("\n").map(JSON.parse)).toMatchObject([
    { msg: "The server has started" },
    { game: id },
    { signal: "SIGTERM" },
  ]);
  expect(watched.log()).not.toContain(guest.token);
});

test("a data folder that cannot be written says so", () => {
  const folder = join(server.data, "sealed");
  mkdirSync(folder, 0o555);
  chmodSync(server.data, 0o755);
  // Root may write anywhere, and the check goes by the real user.
  const asOrdinaryUser = `if (process.getuid() === 0) process.setuid(65534);`;
  const script = `import { lockFolder } from "./server/storage/folder-lock.ts"; ${asOrdinaryUser} lockFolder(process.argv[1]);`;
  const { stderr } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script, folder], {
    cwd: PROJECT,
  });
  expect(`${stderr}`).toContain("Error: it is read-only for this user; choose another with --data");
  expect(() => lockFolder(join(PROJECT, "package.json"))).toThrow("it is a file");
});

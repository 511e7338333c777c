import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { answerAll, OK } from "../server/party.ts";
import { openTab } from "../server/tab.ts";
import { apiAt, launch, newGuest, OWN_ENVIRONMENT, PROJECT } from "../support/server.ts";

const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"], { cwd }).toString();

const SOURCES = {
  "npm pack": (scratch: string) =>
    join(scratch, npm(PROJECT, "pack", "--pack-destination", scratch).trim().split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(PROJECT)}`,
};

test.each(Object.keys(SOURCES))(
  "installed from %s, it plays a game and saves it in the user's data folder",
  { timeout: 400_000 },
  async (source) => {
    const scratch = mkdtempSync(join(tmpdir(), "worlds-fable-"));
    onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
    const [cwd, home] = [join(scratch, "empty"), join(scratch, "home")];
    mkdirSync(cwd);
    npm(cwd, "install", "--prefix", cwd, SOURCES[source](scratch));

    const program = join(cwd, "node_modules/.bin/worlds-fable");
    const options = { cwd, env: { ...OWN_ENVIRONMENT, HOME: home, XDG_DATA_HOME: "" } };
    const { url, child, exited } = await launch([program, "serve", "--port", "0"], options);
    onTestFinished(() => child.kill("SIGKILL"));
    const page = await (await fetch(url)).text();
    expect((await fetch(url + page.match(/\/assets\/[^"]+\.js/)[0])).status).toBe(200);
    const [guest, server] = [newGuest(), { url, api: apiAt(url) }];
    const solo = { size: "small", seed: "installed", gods: [{ ai: null }, { ai: "normal" }] };
    const { id } = await (await server.api(guest, "POST", "/games", solo)).json();
    const tab = await openTab(server, guest, id);
    expect(await tab.send({ type: "endTurn" })).toMatchObject(OK);
    await answerAll(tab);
    expect(tab.view().board.turn).toBe(2);
    child.kill("SIGTERM");
    expect((await exited)[0]).toBe(0);

    expect(JSON.parse(execFileSync(program, ["games", "--json"], { ...options, cwd: scratch }))).toMatchObject([
      { id, turn: 2 },
    ]);
    expect(readdirSync(home, { recursive: true })).toContainEqual(expect.stringMatching(/worlds-fable.games\.sqlite$/));
    expect(existsSync(join(cwd, "data"))).toBe(false);
    expect(
      execFileSync(program, ["simulate", "--size", "small", "--ai", "easy", "--json"], options).toString(),
    ).toContain("winner");
  },
);

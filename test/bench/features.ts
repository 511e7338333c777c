import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatTable } from "../../server/cli/table.ts";
import { newGame, recordGame } from "../server/games.ts";
import { tokenFor } from "../server/party.ts";
import { launchBrowser, openContext } from "../support/browser.ts";
import { runWith } from "../support/cli.ts";
import { Player } from "../support/player.ts";
import { freshSeed, playedTo, type Rig, spreadOf, startRig } from "./rig.ts";

const SIZES = ["small", "huge"];
const GAMES = 3;
const REPEATS = 5;
const LAST_EARLY_TURN = 15;
const PAGE_TURNS = { early: 3, late: 25 };
const RESOLVERS = { fight: "battle", conflict: "conflict" };
const ODDS = { conflict: ["ysolde", "hummingCave"], trial: ["ysolde", "brownWater"], duel: ["knight", "pirate"] };

/** Gathers times under the names of what was timed. */
function stopwatch() {
  const times = new Map<string, number[]>();
  const add = (name: string, ms: number) => times.set(name, [...(times.get(name) ?? []), ms]);
  async function time<T>(name: string, task: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await task();
    add(name, performance.now() - start);
    return result;
  }
  return { times, add, time };
}

type Watch = ReturnType<typeof stopwatch>;

async function checked(asking: Promise<Response>): Promise<string> {
  const response = await asking;
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

async function cli(...args: string[]) {
  const { code, stderr } = await runWith({}, ...args);
  if (code !== 0) throw new Error(stderr);
}

/** Plays a whole game through four sockets, and gives its id. */
async function bySocket(rig: Rig, { add, time }: Watch, size: string, seed: string) {
  const { start, moves } = recordGame(seed, size);
  const [id] = rig.plantAll([start]);
  const tabs = await rig.seat(id, 4);
  for (const { seat, turn, command } of moves) {
    await tabs[seat].reachTurn(turn);
    const { question, ordeal } = tabs[seat].view().me;
    const isAuto = command.type === "answer" && command.choice === "auto";
    const resolver = isAuto && (RESOLVERS[question.kind] ?? ordeal?.ordeal.kind);
    const sent = performance.now();
    const reply = await tabs[seat].send(command);
    if (!reply.ok) throw new Error(reply.message);
    const ms = performance.now() - sent;
    const stage = turn <= LAST_EARLY_TURN ? "early" : "late";
    if (tabs[seat].view().board.turn > turn) add(`socket: close a turn, ${stage}`, ms);
    else add(resolver ? `socket: auto-resolve a ${resolver}` : `socket: a command, ${stage}`, ms);
  }
  await Promise.all(tabs.map((tab) => tab.close()));
  const [asleep] = rig.plantAll([rig.saved(id)]);
  await (await time("socket: wake a finished game", () => rig.seat(asleep, 1)))[0].close();
  return id;
}

async function byRequest(rig: Rig, { time }: Watch, size: string, id: string) {
  const [guest] = rig.guests;
  const post = (path: string, body = {}) => checked(rig.api(guest, "POST", path, body));
  const gods = [{ ai: null }, ...Array(3).fill({ ai: "normal" })];
  await time("request: make a map and a game", () => post("/games", { size, gods }));
  await time("request: the chronicle", () => post(`/games/${id}/chronicle`));
  const token = await tokenFor(rig, guest, id, "replay");
  await time("request: the replay", () => post(`/games/${id}/replay`, { token }));
  const file = await time("request: export", () => post(`/games/${id}/export`));
  await time("request: import", () => post("/imports", JSON.parse(file)));
  const path = join(rig.data, "game.json");
  writeFileSync(path, file);
  await time("CLI: export", () => cli("export", id, "--data", rig.data));
  await time("CLI: import", () => cli("import", path, "--data", rig.data));
  await time("CLI: simulate a game", () => cli("simulate", "--size", size));
  return `/replay/${id}#${token}`;
}

async function byPage(rig: Rig, { time }: Watch, size: string, seed: string, replay: string) {
  const browser = await launchBrowser();
  async function visit(name: string, path: string) {
    const context = await openContext(browser, rig, rig.guests[0], { reducedMotion: "reduce" });
    await context.addInitScript('localStorage.setItem("guide", "false")');
    const page = await context.newPage();
    await time(`page: open ${name}`, () => page.goto(path).then(() => page.locator('[data-painted="true"]').waitFor()));
    return new Player(page);
  }
  for (const [stage, turn] of Object.entries(PAGE_TURNS)) {
    const [id] = rig.plantAll([playedTo(newGame({ ais: 3, size, seed }), turn)]);
    const player = await visit(`a game, ${stage}`, `/game/${id}`);
    for (let ended = 0; ended < REPEATS; ended++) {
      await player.takeDefaults();
      await time(`page: end a turn, ${stage}`, () => player.press("Enter"));
    }
    await player.page.context().close();
  }
  await visit("a replay", replay);
  await browser.close();
}

/** Each feature through each interface, with one user on an idle server. */
export async function benchFeatures({ seed = freshSeed() }) {
  const rig = await startRig();
  const results = {};
  for (const size of SIZES) {
    const watch = stopwatch();
    for (let game = 0; game < GAMES; game++) {
      const id = await bySocket(rig, watch, size, `${seed}-${game}`);
      await byPage(rig, watch, size, `${seed}-${game}`, await byRequest(rig, watch, size, id));
      for (const [kind, [hero, foe]] of Object.entries(ODDS))
        await watch.time(`CLI: odds of 1,000 ${kind}s`, () => cli("odds", "--hero", hero, "--foe", foe));
    }
    for (const [name, times] of watch.times) results[name] = { ...results[name], [size]: spreadOf(times) };
  }
  const rows = Object.keys(results)
    .sort()
    .map((name) => [name, ...SIZES.map((size) => results[name][size]?.medianMs ?? "")]);
  console.error(formatTable(["Median ms", ...SIZES], rows));
  return { seed, results };
}

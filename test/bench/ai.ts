import { execFileSync } from "node:child_process";
import { formatTable } from "../../server/cli/table.ts";
import { AI_LEVELS } from "../../shared/content/basics.ts";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { sum } from "../../shared/kernel/counts.ts";
import { freshSeed, medianBy, rounded, runPeer } from "./rig.ts";

/** The first games of a process also pay for compiling the code, as a server does once. */
const WARM_UP = 5;
const PEER_RUNS = 3;

const linesOf = (output: Buffer) => output.toString().trim().split("\n");

/** All of a game's CPU time counts: the thinking, the rules, the closes and making the map. */
function costOf(ai: string, { games, gods, size, seed }) {
  const flags = Object.entries({ games: games + WARM_UP, gods, size, seed, ai, jobs: 1 }).flatMap(([flag, value]) => [
    `--${flag}`,
    `${value}`,
  ]);
  const lines = linesOf(execFileSync(process.execPath, ["dist/server/main.js", "simulate", "--json", ...flags])).map(
    (line) => JSON.parse(line),
  );
  const perTribeTurn = (played) =>
    rounded(sum(played, ({ cpuMs }) => cpuMs) / sum(played, ({ turns }) => turns * gods));
  return { warm: perTribeTurn(lines.slice(WARM_UP)), firstGame: perTribeTurn(lines.slice(0, 1)) };
}

/** The peer is any shell command whose last line is JSON with `cpuMsPerPlayerTurn`. This gives its median run. */
function peerCost(command: string) {
  const runs = Array.from({ length: PEER_RUNS }, () => runPeer(command));
  if (!runs.every((run) => run.cpuMsPerPlayerTurn > 0))
    throw new Error("the peer's last line has no cpuMsPerPlayerTurn");
  return medianBy(runs, (run) => run.cpuMsPerPlayerTurn);
}

export function benchAi({ games, gods, size, peer: command, seed = freshSeed() }) {
  const peer = command ? peerCost(command) : null;
  const levels = Object.fromEntries(AI_LEVELS.map((ai) => [ai, costOf(ai, { games, gods, size, seed })]));
  const shareOf = (ms: number) => (peer ? rounded(ms / peer.cpuMsPerPlayerTurn) : "");
  const rows = AI_LEVELS.map((ai) => [ai, levels[ai].warm, levels[ai].firstGame, shareOf(levels[ai].warm)]);
  if (peer) rows.push([peer.peer ?? "peer", peer.cpuMsPerPlayerTurn, "", 1]);
  console.error(formatTable(["Player", "CPU ms a tribe and turn", "In the first game", "Share of the peer's"], rows));
  const { width, height } = MAP_SIZES[size];
  return { seed, games, gods, hexes: width * height, levels, peer };
}

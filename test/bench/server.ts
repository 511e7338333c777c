import { setTimeout as sleep } from "node:timers/promises";
import manifest from "../../package.json" with { type: "json" };
import { recordGames, startLoad } from "./load.ts";
import { freshSeed, medianBy, megabytes, rounded, runPeer, spreadOf, startRig } from "./rig.ts";

async function measure(recordings, { games, seconds, warmup, profile }) {
  const rig = await startRig(profile);
  const load = await startLoad(rig, recordings, games);
  await Promise.race([load.failure, sleep(warmup * 1000)]);

  const before = await rig.counters();
  const [start, clientStart] = [performance.now(), process.cpuUsage()];
  load.times = [];
  await Promise.race([load.failure, sleep(seconds * 1000)]);
  const after = await rig.counters();
  const [elapsed, clientCpu] = [(performance.now() - start) / 1000, process.cpuUsage(clientStart)];
  if (load.times.length === 0) throw new Error("no command completed");
  const { count: commands, medianMs, p99Ms } = spreadOf(load.times);
  await load.stop();
  await rig.kill("SIGTERM");

  const cpuMicros = after.cpuMicros - before.cpuMicros;
  return {
    peer: `${manifest.name}@${manifest.version}`,
    games,
    store: "sqlite",
    deltaState: true,
    seconds: rounded(elapsed),
    commands,
    commandsPerSecond: rounded(commands / elapsed),
    serverCpuMicrosPerCommand: rounded(cpuMicros / commands),
    rttP50Ms: medianMs,
    rttP99Ms: p99Ms,
    bytesToClientsPerCommand: rounded((after.bytes - before.bytes) / commands),
    serverRssMb: megabytes(after.rss),
    serverCores: rounded(cpuMicros / 1e6 / elapsed),
    clientCores: rounded((clientCpu.user + clientCpu.system) / 1e6 / elapsed),
  };
}

/** Ours and each peer take turns, and the median run of each is given. */
export async function benchServer({ seed = freshSeed(), size, runs, peer: commands = [], ...flags }) {
  const recordings = recordGames(seed, size);
  const rounds = [];
  while (rounds.length < runs) rounds.push([await measure(recordings, flags), ...commands.map(runPeer)]);
  const [ours, ...peers] = rounds[0].map((_, index) =>
    medianBy(
      rounds.map((round) => round[index]),
      (run) => run.serverCpuMicrosPerCommand,
    ),
  );
  return { ...ours, seed, peers };
}

import { setTimeout as sleep } from "node:timers/promises";
import { recordGames, startLoad } from "./load.ts";
import { freshSeed, megabytes, rounded, spreadOf, startRig } from "./rig.ts";

/** Unused seat reservations, and the lingering of those who left, have run out by then. */
const SETTLE_MS = 20_000;

export async function benchSoak({ games, minutes, pause, seed = freshSeed() }) {
  const recordings = recordGames(seed, "standard");
  const rig = await startRig();
  const heapMb = async () => megabytes((await rig.counters("collect")).heapUsed);
  const emptyHeapMb = await heapMb();
  const load = await startLoad(rig, recordings, games, pause);
  const samples = [];
  for (let before = await rig.counters(); samples.length < minutes; ) {
    load.times = [];
    await Promise.race([load.failure, sleep(60_000)]);
    const now = await rig.counters();
    const cores = rounded((now.cpuMicros - before.cpuMicros) / 60e6);
    samples.push({ rssMb: megabytes(now.rss), heapMb: megabytes(now.heapUsed), cores, ...spreadOf(load.times) });
    console.error(JSON.stringify(samples.at(-1)));
    before = now;
  }
  const liveHeapMb = await heapMb();
  await load.stop();
  await sleep(SETTLE_MS);
  return { seed, games, samples, emptyHeapMb, liveHeapMb, asleepHeapMb: await heapMb() };
}

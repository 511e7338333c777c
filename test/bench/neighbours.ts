import { setTimeout as sleep } from "node:timers/promises";
import { createGame } from "../../shared/engine/create.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { keepCattle, newGame } from "../server/games.ts";
import { freshSeed, playedTo, spreadOf, startRig } from "./rig.ts";
import { oneKeyStep } from "./turns.ts";

const WORLDS = 5;
const FROM_TURN = 15;
const WARM_UP_MS = 10_000;
const QUIET_PAUSE_MS = 20;

/** One player in each busy game ends every turn the instant that it opens, against seven hard rivals. */
export async function benchNeighbours({ games, seconds, seed = freshSeed() }) {
  const options = gameOptionsSchema.parse({ size: "huge", gods: [{ ai: null }, ...Array(7).fill({ ai: "hard" })] });
  const worlds = Array.from({ length: WORLDS }, (_, index) =>
    playedTo(createGame(options, `${seed}-${index}`, seed), FROM_TURN),
  );
  const rig = await startRig();
  const [quietId, ...busyIds] = rig.plantAll([
    newGame({ humans: 4, ais: 0, size: "standard", seed }),
    ...Array.from({ length: games }, (_, index) => worlds[index % WORLDS]),
  ]);
  const quiet = await rig.seat(quietId, 4);
  let [isOn, turnsClosed, times] = [true, 0, []];

  async function keepBusy(id: string) {
    const [tab] = await rig.seat(id, 1);
    while (isOn && !tab.view().board.outcome) if (await oneKeyStep(tab)) turnsClosed++;
  }
  async function keepQuiet() {
    for (let sent = 0; isOn; sent++) {
      await sleep(Math.random() * 2 * QUIET_PAUSE_MS);
      const start = performance.now();
      const reply = await quiet[sent % quiet.length].send(keepCattle(sent % 50));
      if (!reply.ok) throw new Error(reply.message);
      times.push(performance.now() - start);
    }
  }

  const playing = Promise.all([keepQuiet(), ...busyIds.map(keepBusy)]);
  await Promise.race([playing, sleep(WARM_UP_MS)]);
  [turnsClosed, times] = [0, []];
  await Promise.race([playing, sleep(seconds * 1000)]);
  const result = { seed, games, turnsClosed, quiet: spreadOf(times) };
  isOn = false;
  await playing;
  return result;
}

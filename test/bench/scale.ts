import { playSeat } from "../../shared/ai/table.ts";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { closeTurn, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { keepCattle, newGame } from "../server/games.ts";
import { freshSeed, playedTo, rounded, startRig } from "./rig.ts";

const SEATS = 4;
const COMMANDS = 20_000;
const CLOSES = 300;
/** Worlds differ, so each case is the mean of several. */
const WORLDS = 3;
/** The first is what the others are compared with. */
const CASES = [
  { games: 100, size: "small", turn: 10 },
  { games: 1000, size: "small", turn: 10 },
  { games: 100, size: "huge", turn: 10 },
  { games: 100, size: "small", turn: 100 },
  { games: 100, size: "huge", turn: 100 },
];

/** The one command that is legal in every position. Each is taken back, so that undo lists do not grow. */
async function commandMicros(positions, games: number) {
  const rig = await startRig();
  const tables = [];
  for (const id of rig.plantAll(Array.from({ length: games }, (_, index) => positions[index % WORLDS])))
    tables.push(await rig.seat(id, SEATS));
  const sendAll = () =>
    Promise.all(
      tables.map(async (tabs) => {
        const playing = tabs.filter((tab) => !tab.view().me.out && !tab.view().me.question);
        for (let sent = 0; sent < COMMANDS / games; sent++) {
          const reply = await playing[(sent >> 1) % playing.length].send(sent % 2 ? { type: "undo" } : keepCattle(77));
          if (!reply.ok) throw new Error(reply.message);
        }
      }),
    );
  await sendAll();
  const before = await rig.counters();
  await sendAll();
  const after = await rig.counters();
  await Promise.all(tables.flat().map((tab) => tab.close()));
  await rig.stop();
  return Math.round((after.cpuMicros - before.cpuMicros) / COMMANDS);
}

function closeMicros(positions) {
  const ended = positions.map((game) => seatsToPlay(game).reduce((played, seat) => playSeat(played, seat), game));
  const closeAll = () => {
    const start = performance.now();
    for (let closed = 0; closed < CLOSES; closed++) closeTurn(ended[closed % WORLDS]);
    return Math.round((1000 * (performance.now() - start)) / CLOSES);
  };
  closeAll();
  return closeAll();
}

export async function benchScale({ seed = freshSeed() }) {
  const cases = [];
  for (const { games, size, turn } of CASES) {
    const positions = Array.from({ length: WORLDS }, (_, index) =>
      playedTo(newGame({ humans: SEATS, ais: 0, size, seed: `${seed}-${index}` }), turn),
    );
    const hexes = MAP_SIZES[size].width * MAP_SIZES[size].height;
    const micros = await commandMicros(positions, games);
    const times = rounded(micros / (cases[0]?.commandMicros ?? micros));
    cases.push({ games, hexes, turn, commandMicros: micros, times, closeMicros: closeMicros(positions) });
    console.error(JSON.stringify(cases.at(-1)));
  }
  return { seed, cases };
}

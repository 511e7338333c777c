import { setTimeout as sleep } from "node:timers/promises";
import { after, type Recording, recordGame } from "../server/games.ts";
import { type Rig, rounded } from "./rig.ts";

const RECORDINGS = 8;
const SEATS = 4;
/** Games are saved ahead in batches, so that replacing a finished one seldom takes the database from the server. */
const SPARE_GAMES = 200;
const PING_MS = 3000;

function describeMix(recordings: Recording[]): string {
  const moves = recordings.flatMap(({ moves }) => moves);
  const counts = new Map<string, number>();
  for (const { command } of moves) counts.set(command.type, (counts.get(command.type) ?? 0) + 1);
  const shares = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([type, n]) => `${type} ${rounded((100 * n) / moves.length)}%`);
  const turns = recordings.reduce((sum, { moves }) => sum + moves.at(-1).turn, 0);
  return `${rounded(moves.length / turns)} commands a turn: ${shares.join(", ")}`;
}

export function recordGames(seed: string, size: string): Recording[] {
  console.error(`Recording ${RECORDINGS} whole games between AIs, to play again through sockets`);
  const recordings = Array.from({ length: RECORDINGS }, (_, index) => recordGame(`${seed}-${index}`, size));
  console.error(describeMix(recordings));
  return recordings;
}

/**
 * Plays recorded games again through four sockets each, which start at points spread over the whole game, and replaces
 * each as it ends. One command is outstanding, and after a close the next waits until all four seats have the new turn.
 */
export async function startLoad(rig: Rig, recordings: Recording[], games: number, pauseMs = 0) {
  const load = { times: [], failure: undefined, stop };
  const open = new Set();
  let [spares, isOn] = [[], true];
  const plant = (scripts: Recording[]) =>
    rig.plantAll(scripts.map(({ start }) => start)).map((id, index) => ({ id, moves: scripts[index].moves }));

  async function seat({ id, moves }) {
    const tabs = await rig.seat(id, SEATS);
    open.add(tabs);
    return { moves, tabs };
  }

  function deal() {
    if (spares.length === 0)
      spares = plant(Array.from({ length: SPARE_GAMES }, (_, index) => recordings[index % recordings.length]));
    return seat(spares.pop());
  }

  async function play({ moves, tabs }) {
    for (;;) {
      let reached = 1;
      for (const { seat, turn, command } of moves) {
        if (pauseMs > 0) await sleep(Math.random() * 2 * pauseMs);
        if (!isOn) return;
        if (turn > reached) await Promise.all(tabs.map((tab) => tab.reachTurn(turn)));
        reached = turn;
        const sent = performance.now();
        const reply = await tabs[seat].send(command);
        if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.message}`);
        load.times.push(performance.now() - sent);
      }
      open.delete(tabs);
      for (const tab of tabs) tab.close();
      ({ moves, tabs } = await deal());
    }
  }

  const stages = recordings.flatMap(stagesOf);
  const first = plant(Array.from({ length: games }, (_, index) => stages[Math.floor((index * stages.length) / games)]));
  const tables = [];
  for (const planted of first) tables.push(await seat(planted));
  const playing = Promise.all(tables.map(play));
  load.failure = playing.then(() => new Promise(() => {}));
  // People's pages ping too.
  const pinging = (async () => {
    while (isOn && pauseMs > 0)
      for (let [slice, all] = [0, [...open].flat()]; slice < 30; slice++) {
        for (let at = slice; at < all.length; at += 30)
          if (all[at].room.connection.isOpen) all[at].write('{"kind":"ping"}');
        await sleep(PING_MS / 30);
      }
  })();

  async function stop() {
    isOn = false;
    await Promise.all([playing, pinging]);
    await Promise.all([...open].flat().map((tab) => tab.close()));
  }
  return load;
}

/** What is left of a recording as each of its turns opens. */
function stagesOf({ start, moves }: Recording): Recording[] {
  let game = start;
  return moves.flatMap(({ seat, turn, command }, index) => {
    const stage = turn === moves[index - 1]?.turn ? [] : { start: game, moves: moves.slice(index) };
    game = after(game, seat, command);
    return stage;
  });
}

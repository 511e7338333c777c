import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import seedrandom from "seedrandom";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { CHANNEL } from "../../shared/model/protocol.ts";
import { newGuest, startServer, type TestServer } from "../support/server.ts";
import { after, newGame, type Recording, recordGame } from "./games.ts";
import { openTab, type Tab } from "./tab.ts";

const RECORDINGS = 5;
const SEATS = 4;
const SOCKET_PATIENCE_MS = 20_000;
/** A game that takes no command for this long is stuck. */
const STUCK_MS = 120_000;
/** The chance of each mishap, for each message. */
const MISHAP = 0.04;
const MALFORMED_AT_ONCE = 100;

const within = <T>(ms: number, promise: Promise<T>): Promise<T> =>
  Promise.race([promise, sleep(ms, undefined, { ref: false }).then(() => Promise.reject(new Error("No answer")))]);

/** A seat's socket, opened again whenever it has gone. */
function reconnecting(server: TestServer, guest, gameId: string) {
  let tab: Tab | undefined;
  return {
    async open(): Promise<Tab> {
      if (!tab?.room.connection.isOpen) tab = await within(SOCKET_PATIENCE_MS, openTab(server, guest, gameId));
      return tab;
    },
    drop() {
      tab?.room.connection.close();
      tab = undefined;
    },
  };
}

/** Text that is no valid message: noise, stray JSON, and a real order with one part spoiled. */
const malformedTexts = fc.oneof(
  fc.string({ unit: "binary", maxLength: 60 }),
  fc.json({ maxDepth: 3 }),
  fc
    .nat(60)
    .map((length) =>
      JSON.stringify({ kind: "command", id: "bad", turn: 1, command: { type: "endTurn" } }).slice(0, length),
    ),
  fc
    .tuple(
      fc.constantFrom("command", "hall", "gm"),
      fc.constantFrom("recruit", "say", "offer", "start", "__proto__"),
      fc.jsonValue({ maxDepth: 2 }),
    )
    .map(([kind, type, value]) => JSON.stringify({ kind, id: "bad", turn: 1, command: { type, spoiled: value } })),
);

export interface FaultRun {
  seed: string;
  games: number;
  turns: number;
  kills: number;
  malformed: number;
}

/** Plays recorded games through a failing network and a server that keeps being killed, and counts what went wrong. */
export async function runFaults({ seed, games, turns, kills, malformed }: FaultRun) {
  const scripts = Array.from({ length: Math.min(games, RECORDINGS) }, (_, index) => {
    const recording: Recording = recordGame(`${seed}-${index}`, "small", turns);
    let game = recording.start;
    const hashes = [stateHash(game)];
    for (const { seat, command } of recording.moves) {
      game = after(game, seat, command);
      hashes.push(stateHash(game));
    }
    return { ...recording, hashes };
  });
  const server = await startServer({ flags: ["--rate-scale", "10000"] });
  const tally = { acknowledged: 0, dropped: 0, delayed: 0, repeated: 0, kills: 0, malformed: 0 };
  const faults = { lost: 0, refused: 0, wrongState: 0, stuck: 0, crashes: 0, malformedTaken: 0 };
  const tables = Array.from({ length: games }, (_, index) => {
    const script = scripts[index % scripts.length];
    const guests = Array.from({ length: SEATS }, newGuest);
    const id = server.plant(script.start, ...guests);
    return { ...script, id, seats: guests.map((guest) => reconnecting(server, guest, id)), acknowledged: 0 };
  });
  const total = tables.reduce((sum, { moves }) => sum + moves.length, 0);
  let isPlaying = true;

  async function deliver(table, index: number, random: () => number) {
    const { seat, turn, command } = table.moves[index];
    const link = table.seats[seat];
    const tab = await link.open();
    const send = () => within(SOCKET_PATIENCE_MS, tab.send(command, { id: `m${index}`, turn }));
    if (random() < MISHAP) await sleep(random() * 200, tally.delayed++);
    if (random() < MISHAP) {
      // The socket dies with either the order or its answer still on the way.
      tally.dropped++;
      send().catch(() => {});
      await sleep(random() * 10);
      throw new Error("Dropped");
    }
    const times = random() < MISHAP ? 3 : 1;
    tally.repeated += times - 1;
    return Promise.all(Array.from({ length: times }, send));
  }

  async function play(table, number: number) {
    const random = seedrandom(`${seed} ${number}`);
    for (let since = Date.now(); table.acknowledged < table.moves.length; ) {
      // Now and then an order of long ago turns up again.
      const isEcho = table.acknowledged > 0 && random() < MISHAP;
      const index = isEcho ? Math.floor(random() * table.acknowledged) : table.acknowledged;
      const replies = await deliver(table, index, random).catch(() => table.seats[table.moves[index].seat].drop());
      if (Date.now() - since > STUCK_MS) return faults.stuck++;
      if (!replies) await sleep(50);
      else if (replies.some(({ ok }) => !ok)) return faults.refused++;
      else if (isEcho) tally.repeated++;
      else [table.acknowledged, tally.acknowledged, since] = [index + 1, tally.acknowledged + 1, Date.now()];
    }
  }

  function audit() {
    for (const { id, acknowledged, hashes } of tables) {
      const rows = server.withDatabase((database) => database.all("SELECT id FROM commands WHERE game = ?", id));
      const logged = new Set(rows.map((row) => row.id));
      // An order applied twice, or in part, leaves a state that the script never had.
      if (stateHash(server.saved(id)) !== hashes[logged.size]) faults.wrongState++;
      for (let index = 0; index < acknowledged; index++) if (!logged.has(`m${index}`)) faults.lost++;
    }
  }

  async function keepKilling() {
    const random = seedrandom(`${seed} kills`);
    while (isPlaying) {
      await sleep(random() * 20);
      const { exitCode, signalCode } = server.child();
      const hasCrashed = exitCode !== null || signalCode !== null;
      if (!hasCrashed && (tally.kills === kills || tally.acknowledged < (total * (tally.kills + 1)) / (kills + 2)))
        continue;
      if (hasCrashed) faults.crashes++;
      else tally.kills++;
      await server.kill();
      audit();
      await server.restart();
    }
  }

  async function sendMalformed() {
    const guest = newGuest();
    const game = newGame();
    const id = server.plant(game, guest);
    const link = reconnecting(server, guest, id);
    for (let batch = 0; tally.malformed < malformed; batch++) {
      // They are spread over the whole run.
      while (isPlaying && tally.malformed / malformed > tally.acknowledged / total) await sleep(20);
      const texts = fc.sample(malformedTexts, {
        numRuns: MALFORMED_AT_ONCE,
        seed: seedrandom(`${seed} ${batch}`).int32(),
      });
      try {
        const tab = await link.open();
        let refusals = 0;
        const answered = tab.next(({ reply }) => {
          if (reply && reply.code !== "malformed") faults.malformedTaken++;
          return reply && ++refusals === texts.length;
        });
        for (const [index, text] of texts.entries()) {
          if (index % 10 === 0) tab.room.send(CHANNEL, text);
          else tab.write(text);
        }
        await within(SOCKET_PATIENCE_MS, answered);
        tally.malformed += texts.length;
      } catch {
        link.drop();
        await sleep(50);
      }
    }
    link.drop();
    if (stateHash(server.saved(id)) !== stateHash(game)) faults.wrongState++;
  }

  try {
    const [killing, noise] = [keepKilling(), sendMalformed()];
    await Promise.all(tables.map(play));
    isPlaying = false;
    await Promise.all([killing, noise]);
    audit();
    return { seed, games, ...tally, faults, logged: server.log() };
  } finally {
    await server.stop();
  }
}

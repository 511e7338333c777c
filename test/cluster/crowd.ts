import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";
import { connect } from "../../client/net/connection.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { after, type Recording } from "../server/games.ts";
import type { Guest } from "../support/server.ts";

const THINK_MS = 200;
const isOffline = (answer) => answer.message?.startsWith("You are not connected");

/** As much of a browser as the page's own connection needs. */
export function standInForBrowser(url: string, guest: Guest) {
  const realFetch = fetch;
  vi.stubGlobal("location", new URL(url));
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  setMaxListeners(0, window, document);
  vi.stubGlobal("fetch", (address, init) =>
    realFetch(address, { ...init, headers: { Cookie: guest.cookie, ...init?.headers } }),
  );
}

/** Plays a recorded game through the page's own connections, one for each seat, until it is told to stop. */
export function playThrough(id: string, { start, moves }: Recording) {
  const seats = start.sections.map((_, as) => {
    const seat = { turn: 0, connection: undefined };
    const onView = ({ board }) => Object.assign(seat, { turn: board.turn });
    seat.connection = connect(id, { onView, onStatus() {} }, { as });
    return seat;
  });
  const refusals = [];
  let [acknowledged, isPlaying] = [0, true];

  async function send(seat: number, command: object) {
    const answer = await seats[seat].connection.send({ kind: "command", command });
    return isOffline(answer) ? sleep(50).then(() => send(seat, command)) : answer;
  }

  async function play() {
    for (const { seat, turn, command } of moves) {
      await sleep(THINK_MS);
      while (isPlaying && seats[seat].turn < turn) await sleep(20);
      if (!isPlaying) return;
      const answer = await send(seat, command);
      if (!answer.ok) return refusals.push(answer);
      acknowledged++;
    }
  }
  const playing = play();

  return {
    id,
    /** Resolves once every seat has been answered, and a move that was made after this call has been saved. */
    async isBack() {
      const goal = acknowledged + 2;
      // The rules refuse it, so it changes nothing.
      await Promise.all(seats.map((_, seat) => send(seat, { type: "playOn" })));
      while (acknowledged < goal && refusals.length === 0) await sleep(20);
    },
    async stop() {
      isPlaying = false;
      await playing;
      for (const { connection } of seats) connection.close();
      const game = moves
        .slice(0, acknowledged)
        .reduce((state, { seat, command }) => after(state, seat, command), start);
      return { refusals, acknowledged, hash: stateHash(game) };
    },
  };
}

import { matchMaker } from "@colyseus/core";
import type { Games } from "../play/games.ts";
import { Queue } from "../play/queue.ts";
import { Allowances } from "./allowances.ts";
import { GameRoom, type RoomOptions } from "./game-room.ts";
import type { Pass } from "./tab.ts";

const ROOM_NAME = "game";

/** Keeps one room for each game that has a socket, and none for the rest. */
export class Rooms {
  readonly #awake = new Map<string, GameRoom>();
  /** Those who open one game take turns, so that it wakes once. */
  readonly #doors = new Map<string, Queue>();
  readonly #allowances: Allowances;

  constructor(
    private readonly games: Games,
    rateScale: number,
    private readonly serverName?: string,
  ) {
    this.#allowances = new Allowances(rateScale);
    matchMaker.defineRoomType(ROOM_NAME, GameRoom);
  }

  async reserve(gameId: string, pass: Pass): Promise<matchMaker.SeatReservation> {
    const door = this.#doors.get(gameId) ?? new Queue();
    this.#doors.set(gameId, door);
    try {
      return await door.add(async () => {
        const awake = this.#awake.get(gameId);
        const room = awake && !awake.isLost ? awake : await this.#wake(gameId);
        room.checkRoom(pass);
        return matchMaker.reserveSeatFor(room.listing, pass);
      });
    } finally {
      if (door.isEmpty) this.#doors.delete(gameId);
    }
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#awake.values()].map((room) => room.close()));
  }

  async #wake(gameId: string): Promise<GameRoom> {
    const { live, release } = await this.games.hold(gameId);
    let room: GameRoom | undefined;
    const onSleep = () => {
      if (this.#awake.get(gameId) === room) this.#awake.delete(gameId);
      release();
    };
    const options: RoomOptions = { live, allowances: this.#allowances, onSleep };
    // The lease has chosen the process, so Colyseus must not.
    const listing = await matchMaker.handleCreateRoom(ROOM_NAME, options);
    // It stands in the socket's path, by which the proxy finds this server.
    if (this.serverName) listing.processId = this.serverName;
    room = matchMaker.getLocalRoomById(listing.roomId) as GameRoom;
    this.#awake.set(gameId, room);
    return room;
  }
}

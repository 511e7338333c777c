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
  ) {
    this.#allowances = new Allowances(rateScale);
    matchMaker.defineRoomType(ROOM_NAME, GameRoom);
  }

  async reserve(gameId: string, pass: Pass): Promise<matchMaker.SeatReservation> {
    const door = this.#doors.get(gameId) ?? new Queue();
    this.#doors.set(gameId, door);
    try {
      return await door.add(async () => {
        const room = this.#awake.get(gameId) ?? (await this.#wake(gameId));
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
    const onSleep = () => {
      this.#awake.delete(gameId);
      release();
    };
    const options: RoomOptions = { live, allowances: this.#allowances, onSleep };
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, options);
    const room = matchMaker.getLocalRoomById(roomId) as GameRoom;
    this.#awake.set(gameId, room);
    return room;
  }
}

import { matchMaker } from "@colyseus/core";
import type { Store } from "../storage/store.ts";
import { GameRoom, type RoomOptions } from "./game-room.ts";
import { LiveGame } from "./live-game.ts";
import { Queue } from "./queue.ts";

const ROOM_NAME = "game";

export class RoomIsFull extends Error {}

/** Keeps one room for each game that is being played, and none for the rest. */
export class Rooms {
  readonly #awake = new Map<string, GameRoom>();
  /** Waking, joining and deleting one game take turns. */
  readonly #doors = new Map<string, Queue>();

  constructor(
    private readonly store: Store,
    private readonly messagesPerSecond: number,
  ) {
    matchMaker.defineRoomType(ROOM_NAME, GameRoom);
  }

  /** Wakes the game if it sleeps. Null if there is no such game. */
  reserveSeat(gameId: string, seat: number): Promise<matchMaker.SeatReservation | null> {
    return this.#inTurn(gameId, async () => {
      const room = this.#awake.get(gameId) ?? (await this.#wake(gameId));
      if (room?.hasReachedMaxClients()) throw new RoomIsFull();
      return room && matchMaker.reserveSeatFor(room.listing, { seat });
    });
  }

  deleteGame(gameId: string): Promise<void> {
    return this.#inTurn(gameId, async () => {
      await this.store.deleteGame(gameId);
      await this.#awake.get(gameId)?.close();
      this.#awake.delete(gameId);
    });
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#awake.values()].map((room) => room.close()));
  }

  async #wake(gameId: string): Promise<GameRoom | null> {
    const live = await LiveGame.load(this.store, gameId);
    if (!live) return null;
    const room = await createRoom({
      live,
      messagesPerSecond: this.messagesPerSecond,
      onSleep: () => this.#awake.delete(gameId),
    });
    this.#awake.set(gameId, room);
    return room;
  }

  async #inTurn<T>(gameId: string, task: () => Promise<T>): Promise<T> {
    const door = this.#doors.get(gameId) ?? new Queue();
    this.#doors.set(gameId, door);
    try {
      return await door.add(task);
    } finally {
      if (door.isEmpty) this.#doors.delete(gameId);
    }
  }
}

async function createRoom(options: RoomOptions): Promise<GameRoom> {
  const { roomId } = await matchMaker.createRoom(ROOM_NAME, options);
  return matchMaker.getLocalRoomById(roomId) as GameRoom;
}

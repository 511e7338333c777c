import { type AiMove, settleTurn } from "../../shared/ai/table.ts";
import { applyCommand } from "../../shared/engine/apply.ts";
import type { Game } from "../../shared/model/game.ts";
import type { Verdict } from "../../shared/model/protocol.ts";
import { allow, type Result } from "../../shared/model/result.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { openSave } from "../../shared/saves/open.ts";
import { MAX_AI_MOVES_PER_TURN } from "../limits.ts";
import { log } from "../log.ts";
import { changeRecord } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import type { CommandMessage } from "./messages.ts";
import { FAULT, NOT_SAVED, STALE } from "./refusals.ts";

const DONE: Verdict = { ok: true };

const receiptFor = (seat: number, id: string): string => `${seat}:${id}`;

/** A game in memory, which never runs ahead of its save. It takes one command at a time. */
export class LiveGame {
  #game: Game;
  /** A migrated save is still in its old format on the disk, until the next command rewrites all of it. */
  #isSavedAsIs: boolean;
  /** One for each command applied this turn. Those of earlier turns are looked up in the store. */
  readonly #receipts: Set<string>;

  static async load(store: Store, gameId: string): Promise<LiveGame | null> {
    const save = await store.loadSave(gameId);
    if (!save) return null;
    const game = openSave(save);
    const applied = await store.commandsOf(gameId, game.world.board.turn);
    const receipts = applied.map(({ seat, id }) => receiptFor(seat, id));
    return new LiveGame(store, gameId, game, save.format, receipts);
  }

  private constructor(
    private readonly store: Store,
    readonly id: string,
    game: Game,
    format: number,
    receipts: string[],
  ) {
    this.#game = game;
    this.#isSavedAsIs = format === SAVE_FORMAT;
    this.#receipts = new Set(receipts);
  }

  get game(): Game {
    return this.#game;
  }

  /** Never rejects. Unless the verdict is ok, the game is as it was. */
  async submit(seat: number, message: CommandMessage): Promise<Verdict> {
    try {
      return await this.#submit(seat, message);
    } catch (err) {
      log.error({ err, game: this.id, seat, command: message.command }, "A command threw");
      return FAULT;
    }
  }

  async #submit(seat: number, { id, turn, command }: CommandMessage): Promise<Verdict> {
    if (turn !== this.#game.world.board.turn) {
      const applied = await this.store.commandsOf(this.id, turn);
      return applied.some((earlier) => earlier.seat === seat && earlier.id === id) ? DONE : STALE;
    }
    const receipt = receiptFor(seat, id);
    if (this.#receipts.has(receipt)) return DONE;

    const played = this.#play(seat, command);
    if (!played.ok) return played;
    const logged = { turn, position: this.#receipts.size, seat, id, json: JSON.stringify(command), at: Date.now() };
    const change = changeRecord(this.id, this.#isSavedAsIs ? this.#game : null, played.value, logged);
    try {
      await this.store.commit(change);
    } catch (err) {
      log.error({ err, game: this.id }, "A command could not be saved");
      return NOT_SAVED;
    }

    this.#game = played.value;
    this.#isSavedAsIs = true;
    if (played.value.world.board.turn === turn) this.#receipts.add(receipt);
    else this.#receipts.clear();
    return DONE;
  }

  /** The close is part of the command that allows it, so no save ever holds a turn that waits for nobody. */
  #play(seat: number, command: Command): Result<Game> {
    const applied = applyCommand(this.#game, seat, command);
    if (!applied.ok) return applied;
    let moves = 0;
    const watch = (move: AiMove) => {
      if (++moves > MAX_AI_MOVES_PER_TURN) throw new Error(`The AI in seat ${move.seat} does not end its turn`);
      if (move.refusal) log.warn({ game: this.id, ...move }, "An AI's command was refused");
      if (move.error) log.error({ err: move.error, game: this.id, seat: move.seat }, "An AI threw");
    };
    return allow(settleTurn(applied.value, watch));
  }
}

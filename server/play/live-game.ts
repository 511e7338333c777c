import { seatsToPlay } from "../../shared/engine/close-turn.ts";
import type { Order } from "../../shared/gm/orders.ts";
import type { Scene } from "../../shared/model/fable.ts";
import type { Envelope, Verdict } from "../../shared/model/protocol.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { writingFor } from "../fable/scribe.ts";
import { isSeated, type Sender, type Table, turnOf } from "../hall/hall.ts";
import type { Attendance } from "../hall/view.ts";
import { MAX_ORDERS_PER_MEMBER_PER_TURN } from "../limits.ts";
import { log } from "../log.ts";
import { countOrder } from "../metrics.ts";
import { Forethought } from "../minds/forethought.ts";
import type { Minds } from "../minds/minds.ts";
import { changeRecord, openTable } from "../storage/records.ts";
import { Adrift, type LoggedCommand, type Store } from "../storage/store.ts";
import { type Budget, type Effort, effortFor } from "./effort.ts";
import { isTurnBound, obey } from "./obey.ts";
import { Queue } from "./queue.ts";
import { Receipts } from "./receipts.ts";
import { FAULT, NOT_SAVED, noSuchGame, Refused, STALE, TOO_FAST, TOO_MANY } from "./refusals.ts";
import { settle } from "./settle.ts";
import { NotSaved, type Tenure } from "./tenure.ts";

export interface Services {
  store: Store;
  minds: Minds;
  /** Told of each change, once it is saved. */
  onChange(gameId: string, before: Table, after: Table, attendance: Attendance): void;
}

/** Whoever has the game open. */
export interface Audience {
  readonly attendance: Attendance;
  show(): void;
  disperse(): void;
}

const DONE: Verdict = { ok: true };
const NOBODY: Attendance = { members: new Set(), spectators: 0, isAttentive: () => false };
/** However many orders a god has given, they can still finish. */
const ALWAYS_HEARD: readonly string[] = ["endTurn", "answer", "resign", "endGmTurn"];

/** A table in memory, which never runs ahead of its save. It takes one change at a time. */
export class LiveGame {
  audience: Audience | null = null;
  #table: Table;
  /** A migrated save is still in its old format on the disk, until the next change rewrites all of it. */
  #isSavedAsIs: boolean;
  #scene: Scene | null = null;
  #isDeleted = false;
  readonly #queue = new Queue();
  readonly #receipts: Receipts;
  readonly #forethought: Forethought;

  static async load(services: Services, gameId: string, tenure: Tenure): Promise<LiveGame | null> {
    const save = await services.store.loadSave(gameId);
    if (!save) return null;
    const live = new LiveGame(services, gameId, tenure, openTable(save), save.format);
    await live.#receipts.load(turnOf(live.table));
    return live;
  }

  private constructor(
    private readonly services: Services,
    readonly id: string,
    private readonly tenure: Tenure,
    table: Table,
    format: number,
  ) {
    this.#table = table;
    this.#isSavedAsIs = format === SAVE_FORMAT;
    this.#receipts = new Receipts(services.store, id);
    this.#forethought = new Forethought(services.minds, id);
  }

  get table(): Table {
    return this.#table;
  }

  get isDeleted(): boolean {
    return this.#isDeleted;
  }

  /** This copy may be behind the save, and must not be used again. */
  get isLost(): boolean {
    return this.tenure.isLost;
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** Hands `answer` the verdict before any later change is made. Unless it is ok, the table is as it was. */
  submit(sender: Sender, message: Envelope<Order>, budget: Budget, answer: (verdict: Verdict) => void): Promise<void> {
    const takenAt = performance.now();
    return this.#queue.add(async () => {
      const verdict = await this.#submit(sender, message, budget).catch((error) => this.#explain(error, message));
      // Nobody here knows whether it was saved. The client sends it again, to whoever loads the game next.
      if (this.isLost) return;
      countOrder(takenAt, verdict.ok ? undefined : verdict.code);
      budget.pay(() => {
        answer(verdict);
        this.#thinkAhead();
      });
    });
  }

  /** For what comes by HTTP or by the clock. It rejects if `change` throws or the write fails. */
  update(change: (table: Table, now: number) => Table | Promise<Table>): Promise<void> {
    return this.#queue.add(async () => {
      if (this.#isDeleted) throw noSuchGame();
      const now = Date.now();
      const changed = await change(this.#table, now);
      if (changed.hall.members.length === 0) return this.#delete();
      const before = this.#table;
      await this.#keep(changed, now, null, effortFor(before));
      if (this.#table !== before) this.audience?.show();
      this.#thinkAhead();
    });
  }

  async #submit(sender: Sender, message: Envelope<Order>, budget: Budget): Promise<Verdict> {
    const { id, turn, command } = message;
    const { member } = sender;
    if (this.#isDeleted || !isSeated(this.#table.hall, sender)) throw noSuchGame();
    if (await this.#receipts.has(turn, member, id)) return DONE;
    if (budget.isSpent) return TOO_FAST;
    const present = turnOf(this.#table);
    // A joint conflict runs on across the close, which must not cost an ally their click.
    const earliest = present - (command.type === "joint" ? 1 : 0);
    if (turn > present || (turn < earliest && isTurnBound(message))) return STALE;
    if (this.#receipts.countFor(member) >= MAX_ORDERS_PER_MEMBER_PER_TURN && !ALWAYS_HEARD.includes(command.type))
      return TOO_MANY;

    const now = Date.now();
    const effort = effortFor(this.#table, budget);
    const { createGame } = this.services.minds;
    const changed = await effort(() => obey(this.#table, message, { sender, now, createGame }));
    // Old talk is forgotten, so the log must not keep it.
    const json = JSON.stringify(message.kind === "hall" && command.type === "say" ? { type: "say" } : command);
    await this.#keep(changed, now, { turn, position: this.#receipts.count, member, id, json, at: now }, effort);
    return DONE;
  }

  async #keep(changed: Table, now: number, command: LoggedCommand | null, effort: Effort): Promise<void> {
    const before = this.#table;
    const attendance = this.audience?.attendance ?? NOBODY;
    const table = await effort(() =>
      settle(before, changed, {
        now,
        effort,
        isOnline: (member) => attendance.members.has(member),
        think: (game, seats) => this.#forethought.play(game, seats),
      }),
    );
    if (table === before && !command) return;
    const { leaves, scene } = writingFor(before.game, table.game, this.#scene, this.#isSavedAsIs);
    await this.tenure.commit(changeRecord(this.id, before, table, command, this.#isSavedAsIs, leaves));
    this.#table = table;
    this.#scene = scene;
    this.#isSavedAsIs = true;
    if (command) this.#receipts.add(command.turn, command.member, command.id);
    this.#receipts.moveTo(turnOf(table));
    this.services.onChange(this.id, before, table, attendance);
  }

  #thinkAhead(): void {
    const { game } = this.#table;
    if (!game || !this.audience?.attendance.members.size) return;
    const isAi = (seat: number) =>
      game.world.board.standings[seat]?.ai !== null ||
      this.#table.hall.members.some((one) => one.seat === seat && one.isHeld);
    this.#forethought.begin(game, seatsToPlay(game).filter(isAi));
  }

  async #delete(): Promise<void> {
    await this.tenure.deleteGame();
    this.#isDeleted = true;
    this.audience?.disperse();
  }

  #explain(err: unknown, { command }: Order): Verdict {
    if (err instanceof Refused) return { ok: false, code: err.code, message: err.message };
    if (err instanceof Adrift) this.tenure.lose();
    else log.error({ err, game: this.id, command: command.type }, "An order failed");
    return err instanceof NotSaved ? NOT_SAVED : FAULT;
  }
}

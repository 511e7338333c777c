import { applyCommand } from "../../shared/engine/apply.ts";
import { closeTurn, isReadyToClose, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { applyGmCommand, checkGm, gmCommandSchema } from "../../shared/gm/commands.ts";
import { gmViewOf } from "../../shared/gm/seat.ts";
import { starsIn } from "../../shared/kernel/dice.ts";
import type { Game } from "../../shared/model/game.ts";
import { commandSchema } from "../../shared/rules/commands.ts";
import { escortOf, populationOf, unitsOf } from "../../shared/rules/tribe/people.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";

export const COLOURS = ["red", "blue", "green"] as const;

/** A game in play, with a handle for each seat. */
export class Table {
  red = new Player(this, 0);
  blue = new Player(this, 1);
  green = new Player(this, 2);

  constructor(public state: Game) {}

  get board() {
    return this.state.world.board;
  }

  get land() {
    return this.state.world.land;
  }

  get placed() {
    return this.state.world.placed;
  }

  /** Sends a command of the GM's that must be accepted. */
  gm(type: string, fields = {}) {
    const result = applyGmCommand(this.state, gmCommandSchema.parse({ type, ...fields }));
    if (!result.ok) throw new Error(`${type} was refused (${result.code}): ${result.message}`);
    this.state = result.value;
    return this;
  }

  /** The code with which the GM's own screen would refuse a command, or null. */
  gmRefusal(type: string, fields = {}) {
    const result = checkGm(gmViewOf(this.state), gmCommandSchema.parse({ type, ...fields }));
    return result.ok ? null : result.code;
  }

  /** Every god who has not ended does so, and the turn closes. */
  endTurn(times = 1) {
    for (let turn = 0; turn < times; turn++) {
      for (const seat of seatsToPlay(this.state)) new Player(this, seat).endTurn();
      if (!isReadyToClose(this.state)) throw new Error("The turn cannot close");
      this.state = closeTurn(this.state);
    }
    return this;
  }
}

export class Player {
  constructor(
    private table: Table,
    readonly seat: number,
  ) {}

  get view() {
    return viewFor(this.table.state, this.seat);
  }

  get me() {
    return this.table.state.sections[this.seat].god;
  }

  get tidings() {
    return this.view.fate.tidings;
  }

  get stock() {
    return this.me.stock;
  }

  get sheet() {
    return this.me.hero?.sheet;
  }

  /** How the open conflict ended, if it has. */
  get result() {
    return this.me.adventure?.result;
  }

  get units() {
    return unitsOf(this.me.parties);
  }

  get population() {
    return populationOf(this.me);
  }

  /** The stars on the dice of each roll in the tray. */
  get starsRolled() {
    return this.me.tray.map(({ faces }) => starsIn(faces));
  }

  get diceRolled() {
    return this.me.tray.map(({ faces }) => faces.length);
  }

  party(id = 1) {
    return this.me.parties.find((party) => party.id === id);
  }

  /** Events of one kind from the last turn's report and this turn's journal. */
  events(kind: string) {
    return [...this.view.briefing.report, ...this.me.journal].filter((event) => event.kind === kind);
  }

  /** Sends a command that must be accepted. */
  do(type: string, fields = {}) {
    const result = this.attempt(type, fields);
    if (!result.ok) throw new Error(`${type} was refused (${result.code}): ${result.message}`);
    this.table.state = result.value;
    return this;
  }

  /** The code with which a command would be refused, or null. It changes nothing. */
  refusal(type: string, fields = {}) {
    const result = this.attempt(type, fields);
    return result.ok ? null : result.code;
  }

  answer(choice: string) {
    return this.do("answer", { choice });
  }

  walkTo(to: number, fields: { party?: number; ford?: boolean } = {}) {
    return this.do("march", { party: 1, to, ...fields }).do("walk", { party: fields.party ?? 1 });
  }

  /** Splits a party, and gives the new party's id. */
  split(units: object, party = 1) {
    return this.do("split", { party, units }).me.parties.at(-1).id;
  }

  /** Enters a peril and leaves it to the automatic player. The result waits to be read. */
  brave(site = 0, party = escortOf(this.me)?.id ?? 1) {
    return this.do("enter", { party, site }).autoResolve();
  }

  autoResolve() {
    return this.result ? this : this.answer("auto");
  }

  /**
   * Answers every question without spending Power: fights run by themselves, a dungeon is left after one room,
   * and any other choice is the last.
   */
  settle() {
    while (this.me.question) this.answer(this.result ? "done" : answersTo(this.view).at(-1));
    return this;
  }

  endTurn() {
    return this.settle().me.phase === "wonders" ? this : this.do("endTurn").settle();
  }

  private attempt(type: string, fields: object) {
    return applyCommand(this.table.state, this.seat, commandSchema.parse({ type, ...fields }));
  }
}

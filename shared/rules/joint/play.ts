import { streamFor } from "../../kernel/random.ts";
import type { World } from "../../model/game.ts";
import type { God, Question } from "../../model/god.ts";
import type { Joint } from "../../model/joint.ts";
import { automaticChoice, playAutomatically } from "../../resolvers/fabula/automatic.ts";
import { applyChoice, withdrawPatron } from "../../resolvers/fabula/conflict.ts";
import { patronsAsked } from "../../resolvers/fabula/patrons.ts";
import type { ConflictDice } from "../../resolvers/fabula/types.ts";
import { conflictView } from "../../resolvers/fabula/view.ts";

/** Playing a private copy of a joint conflict. */

/** All that a joint conflict reads of the game. `gods` is by seat. */
export interface Table {
  world: Pick<World, "secret" | "board">;
  gods: readonly God[];
}

export const jointDice =
  (secret: string, id: number): ConflictDice =>
  (step) =>
    streamFor(secret, "joint", id, step);

/** Each of these has counted on the god's Power, so none can be spent elsewhere until it is answered. */
const TIES_UP_POWER: readonly (Question["kind"] | undefined)[] = ["fight", "ford", "hardship", "conflict", "ordeal"];

export const tiesUpPower = (god: God): boolean => TIES_UP_POWER.includes(god.question?.kind);

export const freePower = (god: God): number => (tiesUpPower(god) ? 0 : god.power);

const isAi = ({ world }: Table, seat: number): boolean => world.board.standings[seat]?.ai !== null;

/** An AI spends nothing here, even on an order that a person left, so that its section stays its own. */
export const pursesAt = (table: Table): number[] =>
  table.gods.map((god, seat) => (isAi(table, seat) ? 0 : freePower(god)));

/** In tactical play a posted action spends its Power later, during somebody else's command. */
export const powerSpentBy = (seat: number, purses: readonly number[], { conflict }: Joint): number =>
  (purses[seat] ?? 0) - (conflict.power[seat] ?? 0);

export function playFor(joint: Joint, seat: number, dice: ConflictDice): void {
  const choice = automaticChoice(conflictView(joint.conflict, "heroes", seat));
  if (!choice) throw new Error("A prompt has no answer");
  applyChoice(joint.conflict, choice, dice);
}

/** Plays all that nobody need be asked: the foes, the AI's seats, and those who have left it to the game. */
export function playUnasked(table: Table, joint: Joint): void {
  const { conflict, members } = joint;
  const dice = jointDice(table.world.secret, joint.id);
  const isAutomatic = (seat: number) => isAi(table, seat) || members.some((one) => one.seat === seat && one.isAuto);
  for (const { seat } of members) if (table.gods[seat]?.out) withdrawPatron(conflict, seat, dice);
  for (;;) {
    if (!joint.pausesForFoes) playAutomatically(conflict, ["foes"], dice);
    const seat = patronsAsked(conflict).find(isAutomatic);
    if (seat === undefined) return;
    playFor(joint, seat, dice);
  }
}

/** Every choice leaves a mark on the log or the prompt. */
export const progressOf = ({ conflict }: Joint): string => JSON.stringify([conflict.log.length, conflict.prompt]);

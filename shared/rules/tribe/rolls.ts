import { rollFaces, starsIn } from "../../kernel/dice.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { DicePool } from "../../kernel/odds.ts";
import { type KeyPart, type Random, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import type { Roll, RollPurpose } from "../../model/god.ts";
import { survey } from "../../world/sight.ts";
import { newId } from "./people.ts";

/** The same task in the same place always meets the same luck, so nobody can fish for a roll. */
export function luckOf(draft: Draft, ...key: KeyPart[]): Random {
  draft.sealed = true;
  return streamFor(draft.world.secret, draft.seat, draft.board.turn, ...key);
}

export function rollIntoTray(draft: Draft, purpose: RollPurpose, pool: DicePool, ...key: KeyPart[]): Roll {
  const faces = rollFaces(luckOf(draft, ...key), pool.dice);
  const roll = { id: newId(draft.me), purpose, faces, free: pool.free, power: 0 };
  draft.me.tray.push(roll);
  return roll;
}

export const starsOf = (roll: Roll): number => starsIn(roll.faces) + roll.free + roll.power;

export function look(draft: Draft, hexes: Iterable<Hex>): void {
  draft.atlas = survey(draft.atlas, draft.world.land, hexes, draft.seat, draft.me.thisTurn.sitesCleared);
  draft.sealed = true;
}

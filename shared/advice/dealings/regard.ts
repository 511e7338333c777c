import { sum } from "../../kernel/counts.ts";
import type { Dealing } from "../../model/dealings.ts";
import type { View } from "../../model/game.ts";

/** What a god thinks of a rival, from what that rival has done. Nothing here asks who plays them. */

/** Above the one a rival is a friend, and below the other an enemy. */
export const REGARD = { friend: 3, enemy: -3 };

/** What each deed counts for when fresh, and the turns in which it fades by half. */
const MEMORIES: Record<Dealing["kind"], { weight: number; perGood: number; halfLife: number }> = {
  gift: { weight: 0, perGood: 0.5, halfLife: 12 },
  trade: { weight: 0.5, perGood: 0.1, halfLife: 12 },
  pact: { weight: 0.5, perGood: 0, halfLife: 12 },
  raid: { weight: -5, perGood: -0.1, halfLife: 10 },
  betrayal: { weight: -12, perGood: -0.1, halfLife: 25 },
};
/** For each time that the rival betrayed somebody else. */
const ILL_FAME = -2;

export function regardFor({ me, board, seat: self }: View, rival: number): number {
  const own = sum(me.dealings, ({ seat, turn, kind, size }) => {
    const { weight, perGood, halfLife } = MEMORIES[kind];
    return seat === rival ? (weight + perGood * size) * 0.5 ** ((board.turn - turn) / halfLife) : 0;
  });
  const heard = board.annals.filter(
    ({ event }) => event.kind === "betrayal" && event.seat === rival && event.victim !== self,
  );
  return own + heard.length * ILL_FAME;
}

export const isEnemy = (view: View, rival: number): boolean => regardFor(view, rival) <= REGARD.enemy;

export const isFriend = (view: View, rival: number): boolean => regardFor(view, rival) >= REGARD.friend;

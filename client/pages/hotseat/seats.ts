import { isOver, type View } from "../../../shared/model/game.ts";
import type { GmView } from "../../../shared/model/gm.ts";
import type { MemberView } from "../../../shared/model/hall.ts";
import { currentHall } from "../../store/hall.ts";
import type { HOTSEAT } from "../../text/hotseat.ts";

/** The people who share this browser. */

export type Sight = View | GmView;

export function localMembers(): MemberView[] {
  const { members, local } = currentHall();
  return members.filter(({ id }) => local.includes(id));
}

export function stateOf(sight: Sight, { seat, isAwaited, isHeld }: MemberView): keyof typeof HOTSEAT.states {
  if (isOver(sight.board)) return "over";
  if (seat !== null && sight.board.standings[seat]?.out) return "out";
  if (isHeld) return "held";
  if (seat !== null && "joint" in sight && sight.joint?.awaited.includes(seat)) return "asked";
  return isAwaited ? "toPlay" : "ended";
}

export const requestedMember = (): number | undefined => {
  const as = /^\?as=(\d+)$/.exec(location.search)?.[1];
  return as === undefined ? undefined : Number(as);
};

/** A whole new page, so that nothing of the last god stays in memory or behind the back button. */
export const switchTo = (member?: number): void =>
  location.replace(location.pathname + (member === undefined ? "" : `?as=${member}`));

import { awaitedIn } from "../../shared/engine/joints.ts";
import { isOver } from "../../shared/model/game.ts";
import { gmOf, type Member, type Table, turnOf } from "./hall.ts";

/** Whom a turn waits for. */

export const isUnderWay = ({ game }: Table): boolean => game !== null && !isOver(game.world.board);

const godOf = ({ game }: Table, { seat }: Member) => (seat === null ? undefined : game?.sections[seat]?.god);

const livingOf = (table: Table): Member[] => table.hall.members.filter((member) => godOf(table, member)?.out === false);

/** With no god at the table, only the GM moves the game on, so that it never plays unseen. */
export const isLedByGm = (table: Table): boolean =>
  gmOf(table.hall) !== undefined && livingOf(table).every(({ isHeld }) => isHeld);

/** The AI holds seats only so that somebody else can play on. */
export function godsToPlay(table: Table): Member[] {
  if (!isUnderWay(table) || isLedByGm(table)) return [];
  const living = livingOf(table);
  const present = living.filter(({ isHeld }) => !isHeld);
  return (present.length > 0 ? present : living).filter((member) => godOf(table, member)?.phase !== "wonders");
}

export const hasGmEnded = (table: Table): boolean => table.hall.gmEndedIn === turnOf(table);

/** An absent GM is awaited here too, though the turn will close without them. */
export function awaitedOf(table: Table): Member[] {
  const gm = isUnderWay(table) && !hasGmEnded(table) ? gmOf(table.hall) : undefined;
  return gm ? [...godsToPlay(table), gm] : godsToPlay(table);
}

/** Whether a joint conflict waits for this god's choice. */
export const isPrompted = ({ game }: Table, { seat }: Member): boolean =>
  seat !== null && (game?.joints.some((joint) => awaitedIn(joint).includes(seat)) ?? false);

/** When a god's own time and bank are both spent. */
export const deadlineOf = ({ hall: { clock } }: Table, { bankMs }: Member): number | null =>
  clock.turnEndsAt === null || clock.pause ? null : clock.turnEndsAt + bankMs;

/** When the game must next be looked at, even if nobody has it open. */
export function nextDeadline(table: Table): number | null {
  const { pause, prompts, gmUntil } = table.hall.clock;
  if (pause || !isUnderWay(table)) return null;
  const times = [
    ...godsToPlay(table).map((god) => deadlineOf(table, god)),
    ...prompts.map(({ endsAt }) => endsAt),
    gmUntil,
  ];
  const set = times.filter((time) => time !== null);
  return set.length > 0 ? Math.min(...set) : null;
}

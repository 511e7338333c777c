import { isOver } from "../../shared/model/game.ts";
import type { Alert } from "../../shared/model/hall.ts";
import { type Member, type Table, turnOf } from "../hall/hall.ts";
import type { Attendance } from "../hall/view.ts";
import { awaitedOf, isPrompted } from "../hall/waiting.ts";

export interface Addressed {
  guest: string;
  alert: Alert;
}

const hasEnded = ({ game }: Table): boolean => game !== null && isOver(game.world.board);

/** What a change is worth telling those who are not at the game. */
export function alertsOf(gameId: string, before: Table, after: Table, attendance: Attendance): Addressed[] {
  const turn = turnOf(after);
  if (turn === turnOf(before) && after.hall === before.hall) return [];
  const awaited = awaitedOf(after);
  const kindFor = (member: Member): Alert["kind"] | null => {
    const earlier = before.hall.members.find(({ id }) => id === member.id);
    if (!earlier) return null;
    if (hasEnded(after) && !hasEnded(before)) return "over";
    if (member.nudgedAt > earlier.nudgedAt) return "nudge";
    if (member.isHeld && !earlier.isHeld) return "held";
    if (turn > turnOf(before) && awaited.includes(member)) return "turn";
    return isPrompted(after, member) && !isPrompted(before, member) ? "choice" : null;
  };
  const { members } = after.hall;
  const watching = members.filter(({ id }) => attendance.isAttentive(id)).flatMap(({ guests }) => guests);
  const byGuest = new Map<string, Alert>();
  for (const member of members) {
    const kind = kindFor(member);
    if (!kind) continue;
    const alert: Alert = {
      kind,
      game: gameId,
      name: member.choices.name,
      turn,
      ...(member.role === "gm" && { isGm: true }),
    };
    for (const guest of member.guests) if (!watching.includes(guest)) byGuest.set(guest, alert);
  }
  return [...byGuest].map(([guest, alert]) => ({ guest, alert }));
}

import { isOver } from "../../shared/model/game.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { gmOf, godsOf, type Member, memberOf, type Table } from "../hall/hall.ts";
import { hasRoom } from "../hall/lobby.ts";
import { awaitedOf, deadlineOf, isPrompted, isUnderWay, nextDeadline } from "../hall/waiting.ts";
import type { Heading, MemberSummary } from "./store.ts";

export function headingOf(table: Table): Heading {
  const { hall, game } = table;
  const { rules, size } = hall.plan;
  const listing =
    hall.isListed && !game && hasRoom(hall)
      ? {
          host: memberOf(hall, hall.host).choices.name,
          players: godsOf(hall).length,
          hasGm: gmOf(hall) !== undefined,
          rules,
          size,
          turnSeconds: hall.pace.turnSeconds,
        }
      : null;
  const summaries = Object.fromEntries(hall.members.map((member) => [member.id, summaryFor(table, member)]));
  return { format: SAVE_FORMAT, summaries, listing, deadline: nextDeadline(table) };
}

function summaryFor(table: Table, member: Member): MemberSummary {
  const { hall, game } = table;
  const { role, seat, choices } = member;
  const board = game?.world.board;
  const standing = seat === null ? undefined : board?.standings[seat];
  const outcome = board?.outcome;
  const isAwaited = awaitedOf(table).includes(member);
  const isElsewhere = ({ guests }: Member) => !guests.some((guest) => member.guests.includes(guest));
  const fate = outcome?.winner === seat && !standing?.out ? "won" : "lost";
  return {
    name: choices.name,
    role,
    seat,
    race: standing?.race ?? null,
    banner: choices.banner,
    colour: choices.colour,
    turn: outcome && isOver(board) ? outcome.turn : (board?.turn ?? 0),
    age: standing?.age ?? 0,
    xp: standing?.xp ?? 0,
    gods: board?.standings.length ?? godsOf(hall).length + hall.plan.rivals.length,
    rules: hall.plan.rules,
    size: hall.plan.size,
    result: outcome || standing?.out ? (standing ? fate : "over") : null,
    friends: hall.members.filter((other) => other !== member && isElsewhere(other)).map((other) => other.choices.name),
    isMyTurn: isAwaited || (isUnderWay(table) && isPrompted(table, member)),
    deadline: isAwaited && role === "god" ? deadlineOf(table, member) : null,
  };
}

import { EVERYONE, type HallView } from "../../shared/model/hall.ts";
import { membersOn, type Sender, type Table } from "./hall.ts";
import { awaitedOf } from "./waiting.ts";

export interface Attendance {
  members: ReadonlySet<number>;
  spectators: number;
  /** Whether they are there, and have done something lately. */
  isAttentive(member: number): boolean;
}

/** The one door out of the hall. With no viewer it is a spectator's, who sees none of the talk. */
export function hallViewFor(table: Table, viewer: Sender | null, attendance: Attendance): HallView {
  const { hall, game, chat } = table;
  const { kind, host, plan, pace, clock, isListed, takesLatecomers, isDisclosed, notices, rematch } = hall;
  const awaited = awaitedOf(table);
  const me = viewer?.member ?? null;
  const isMine = (thread: string) => me !== null && (thread === EVERYONE || thread.split("-").includes(String(me)));
  return {
    kind,
    hasStarted: game !== null,
    me,
    local: viewer ? membersOn(hall, viewer.guest).map(({ id }) => id) : [],
    host,
    members: hall.members.map((member) => {
      const { id, role, choices, seat, isHeld, bankMs, nudgedAt } = member;
      const { name, banner, colour, race, hero } = choices;
      // Life, traits and a built hero's sheet are a god's own business.
      const shown = { name, banner, colour, ...(race && { race }), ...(typeof hero === "string" && { hero }) };
      const isOwn = viewer !== null && member.guests.includes(viewer.guest) && (id === me || !game);
      const isOnline = attendance.members.has(id);
      return {
        id,
        role,
        choices: isOwn ? choices : shown,
        seat,
        isOnline,
        isAwaited: awaited.includes(member),
        isHeld,
        bankMs,
        nudgedAt,
      };
    }),
    spectators: attendance.spectators,
    plan,
    pace,
    clock,
    isListed,
    takesLatecomers,
    isDisclosed,
    notices,
    pins: hall.pins.filter(({ by, isShared }) => by === me || (isShared && me !== null)),
    chat: Object.fromEntries(Object.entries(chat).filter(([thread]) => isMine(thread))),
    rematch: viewer ? rematch : null,
  };
}

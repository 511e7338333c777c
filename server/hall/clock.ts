import type { Pace } from "../../shared/model/hall.ts";
import { Refused } from "../play/refusals.ts";
import { announce, type Member, memberOf, type Table, turnOf, withClock, withHall, withMember } from "./hall.ts";
import { isUnderWay } from "./waiting.ts";

/** Turns in a row with no person in them, after which the game sleeps. */
const QUIET_TURNS = 2;

/** The time as the game counts it, which stands still during a pause. */
export const gameTime = ({ hall }: Table, now: number): number => hall.clock.pause?.at ?? now;

function wind(table: Table, now: number): Table {
  const { turnSeconds } = table.hall.pace;
  const turnEndsAt = turnSeconds === null || !isUnderWay(table) ? null : gameTime(table, now) + turnSeconds * 1000;
  return withClock(table, { turnEndsAt, isAsleep: false });
}

/** Sets the clock for a turn that has just opened. */
export function openClock(start: Table, now: number): Table {
  const { clock, clockTurn, stirredIn, pace } = start.hall;
  const turn = turnOf(start);
  if (!isUnderWay(start)) return clock.turnEndsAt === null ? start : withClock(start, { turnEndsAt: null });
  if (clockTurn === turn || pace.turnSeconds === null) return start;
  const table = withHall(start, { clockTurn: turn });
  if (turn - stirredIn <= QUIET_TURNS) return wind(table, now);
  return announce(withClock(table, { turnEndsAt: null, isAsleep: true }), { kind: "slept" }, now);
}

export function setPace(table: Table, pace: Pace, who: string, now: number): Table {
  const members = table.hall.members.map((member) => ({ ...member, bankMs: pace.bankSeconds * 1000 }));
  if (!table.game) return withHall(table, { pace });
  const turn = turnOf(table);
  const paced = withHall(table, { pace, members, clockTurn: turn, stirredIn: turn });
  // Prompts are set again at the new pace.
  return announce(withClock(wind(paced, now), { prompts: [] }), { kind: "pace", who }, now);
}

export function pause(table: Table, who: string, now: number): Table {
  if (!isUnderWay(table)) throw new Refused("There is no clock to pause.");
  if (table.hall.clock.pause) return table;
  return announce(withClock(table, { pause: { by: who, at: now } }), { kind: "paused", who }, now);
}

function postponed(table: Table, ms: number): Table {
  const { turnEndsAt, gmUntil, prompts } = table.hall.clock;
  return withClock(table, {
    turnEndsAt: turnEndsAt === null ? null : turnEndsAt + ms,
    gmUntil: gmUntil === null ? null : gmUntil + ms,
    prompts: prompts.map((prompt) => ({ ...prompt, endsAt: prompt.endsAt + ms })),
  });
}

export function resume(table: Table, who: string, now: number): Table {
  const since = table.hall.clock.pause?.at;
  if (since === undefined) return table;
  return announce(withClock(postponed(table, now - since), { pause: null }), { kind: "resumed", who }, now);
}

export function extend(table: Table, seconds: number, who: string, now: number): Table {
  if (table.hall.clock.turnEndsAt === null) throw new Refused("No timer is running.");
  return announce(postponed(table, seconds * 1000), { kind: "extended", who }, now);
}

export function hold(table: Table, member: Member, by: Member, now: number): Table {
  if (member.seat === null || !isUnderWay(table)) throw new Refused("There is no seat for the AI to hold.");
  if (member.isHeld) return table;
  const [who, whom] = [by.choices.name, member.choices.name];
  const news = member === by ? ({ kind: "held", who } as const) : ({ kind: "handedOver", who, whom } as const);
  return announce(withMember(table, member.id, { isHeld: true }), news, now);
}

/** Somebody has opened the game: they get their seat back, and a sleeping game wakes. */
export function arrive(start: Table, id: number, now: number): Table {
  const { isHeld, choices } = memberOf(start.hall, id);
  let table = start;
  if (isHeld)
    table = announce(withMember(table, id, { isHeld: false, misses: 0 }), { kind: "returned", who: choices.name }, now);
  return table.hall.clock.isAsleep ? wind(withHall(table, { stirredIn: turnOf(table) - 1 }), now) : table;
}

/** Somebody has given an order. It is noted once a turn, and only for a timer, to spare a write. */
export function stir(start: Table, id: number, now: number): Table {
  const table = arrive(start, id, now);
  const turn = turnOf(table);
  if (table.hall.pace.turnSeconds === null || memberOf(table.hall, id).actedIn === turn) return table;
  return withMember(withHall(table, { stirredIn: turn }), id, { actedIn: turn, misses: 0 });
}

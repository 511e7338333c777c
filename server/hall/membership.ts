import type { Game, Standing } from "../../shared/model/game.ts";
import { isOver } from "../../shared/model/game.ts";
import type { Door } from "../../shared/model/hall.ts";
import { KEPT, MAX_DEVICES_PER_MEMBER } from "../limits.ts";
import { Refused } from "../play/refusals.ts";
import { newMember } from "./create.ts";
import { announce, type Member, memberOf, membersOn, type Table, withHall, withMember } from "./hall.ts";
import { checkName, FULL, freeChoices, hasRoom, leaveSeatToAi, makeRoom } from "./lobby.ts";

/** Coming into a game, and going out of it. */

export interface Visitor {
  guest: string;
  name?: string;
  seat?: number;
}

const aiSeatsOf = ({ game }: Table): Door["seats"] =>
  game?.world.board.standings.flatMap(({ ai, out, name, race, banner, colour, xp }, seat) =>
    ai === null || out ? [] : { seat, name, race, banner, colour, xp },
  ) ?? [];

function refusalAtDoor(table: Table, guest: string | null): string | null {
  const { hall, game } = table;
  if (guest && hall.barred.includes(guest)) return "You have left this game, or were removed from it.";
  if (!game) return hasRoom(hall) ? null : FULL;
  if (isOver(game.world.board)) return "This game is over.";
  if (!hall.takesLatecomers) return "This game has started, and takes no latecomers.";
  return aiSeatsOf(table).length > 0 ? null : "This game has started, and has no AI seat left to take.";
}

export function doorOf(table: Table, guest: string | null): Door {
  const { hall, game } = table;
  const refusal = refusalAtDoor(table, guest);
  return {
    isMember: guest !== null && membersOn(hall, guest).length > 0,
    hasStarted: game !== null,
    host: memberOf(hall, hall.host).choices.name,
    players: hall.members.map(({ choices }) => choices.name),
    suggestedName: (game && aiSeatsOf(table)[0]?.name) ?? freeChoices(hall.members, "god").name,
    seats: refusal ? [] : aiSeatsOf(table),
    refusal,
  };
}

function withStanding(game: Game, seat: number, changes: Partial<Standing>): Game {
  const { board } = game.world;
  const standings = board.standings.map((standing, index) => (index === seat ? { ...standing, ...changes } : standing));
  return { ...game, world: { ...game.world, board: { ...board, standings } } };
}

const withNewMember = (table: Table, member: Member): Table =>
  withHall(table, { members: [...table.hall.members, member], nextMemberId: member.id + 1 });

export function admit(table: Table, { guest, name, seat }: Visitor, now: number): Table {
  const { hall, game } = table;
  const refusal = refusalAtDoor(table, guest);
  if (refusal) throw new Refused(refusal);
  if (!game) {
    const free = freeChoices(hall.members, "god");
    const choices = { ...free, name: name ?? free.name };
    checkName(hall.members, choices.name);
    const joined = withNewMember(makeRoom(table), newMember(hall.nextMemberId, "god", choices, [guest]));
    return announce(joined, { kind: "joined", who: choices.name }, now);
  }
  // AI seats play only as the turn closes, so a latecomer always finds the turn unplayed.
  const taken = aiSeatsOf(table).find((free) => free.seat === (seat ?? free.seat));
  if (!taken) throw new Refused("Somebody has just taken that seat. Choose another.");
  const choices = { name: name ?? taken.name, banner: taken.banner, colour: taken.colour, race: taken.race };
  checkName(hall.members, choices.name);
  const member = { ...newMember(hall.nextMemberId, "god", choices, [guest]), seat: taken.seat };
  const joined = withNewMember(makeRoom(table), { ...member, bankMs: hall.pace.bankSeconds * 1000 });
  const seated = { ...joined, game: withStanding(game, taken.seat, { ai: null, name: choices.name }) };
  return announce(seated, { kind: "tookOver", who: choices.name, whom: taken.name }, now);
}

export function addDevice(table: Table, id: number, guest: string): Table {
  const member = memberOf(table.hall, id);
  if (member.guests.includes(guest)) return table;
  const [other] = membersOn(table.hall, guest);
  if (other) throw new Refused(`This browser already plays ${other.choices.name} in this game.`);
  if (member.guests.length >= MAX_DEVICES_PER_MEMBER)
    throw new Refused("This seat is open on too many devices. Revoke its link on one of them, and make a new one.");
  return withMember(table, id, { guests: [...member.guests, guest] });
}

/** The AI takes a seat that is left. The hall may end up empty, and is then for its caller to delete. */
export function dismiss(start: Table, id: number, kind: "left" | "removed", now: number): Table {
  const { hall, game } = start;
  const member = memberOf(hall, id);
  const members = hall.members.filter((other) => other !== member);
  const gone = member.guests.filter((guest) => !members.some(({ guests }) => guests.includes(guest)));
  let table = withHall(start, {
    members,
    host: hall.host === id ? ((members.find(({ isHeld }) => !isHeld) ?? members[0])?.id ?? id) : hall.host,
    keys: hall.keys.filter((key) => key.member !== id && (kind === "left" || !gone.includes(key.maker))),
    barred: kind === "removed" || game ? [...hall.barred, ...gone].slice(-KEPT.barredGuests) : hall.barred,
    pins: hall.pins.filter(({ by }) => by !== id),
  });
  if (member.role === "god") table = leaveSeatToAi(table);
  if (game && member.seat !== null && !game.world.board.standings[member.seat]?.out)
    table = { ...table, game: withStanding(game, member.seat, { ai: "normal" }) };
  const chat = Object.entries(table.chat).filter(([thread]) => !thread.split("-").includes(String(id)));
  return announce({ ...table, chat: Object.fromEntries(chat) }, { kind, who: member.choices.name }, now);
}

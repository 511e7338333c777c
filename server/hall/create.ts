import type { Game } from "../../shared/model/game.ts";
import type { Choices, Role } from "../../shared/model/hall.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import type { Hall, Member, Table } from "./hall.ts";
import { freeChoices } from "./lobby.ts";

/** The seats of a new lobby. */
const USUAL_GODS = 4;

export const newMember = (id: number, role: Role, choices: Choices, guests: string[]): Member => ({
  id,
  role,
  choices,
  seat: null,
  guests,
  misses: 0,
  isHeld: false,
  bankMs: 0,
  actedIn: 0,
  nudgedAt: 0,
});

const newHall = (parts: Pick<Hall, "kind" | "members" | "plan">): Hall => ({
  ...parts,
  host: parts.members[0]?.id ?? 0,
  nextMemberId: Math.max(0, ...parts.members.map(({ id }) => id + 1)),
  pace: { turnSeconds: null, bankSeconds: 0 },
  clock: { turnEndsAt: null, pause: null, isAsleep: false, prompts: [], gmUntil: null },
  clockTurn: 0,
  stirredIn: 0,
  gmEndedIn: 0,
  isListed: false,
  takesLatecomers: true,
  isDisclosed: false,
  keys: [],
  keyEpoch: 0,
  barred: [],
  notices: {},
  pins: [],
  rematch: null,
});

export function newLobby(guest: string, role: Role): Table {
  const rivals = Array.from({ length: USUAL_GODS - (role === "god" ? 1 : 0) }, () => ({ ai: "normal" as const }));
  const members = [newMember(0, role, freeChoices([], role), [guest])];
  const plan = {
    rules: "standard",
    size: "standard",
    quick: false,
    conflicts: STANDARD_SETTINGS,
    openMap: false,
  } as const;
  return {
    hall: newHall({ kind: "hosted", members, plan: { ...plan, ordealsOff: [], rivals } }),
    game: null,
    chat: {},
  };
}

/** A hall for a game that exists already. `guestsOf` gives the browsers of each human seat. */
export function tableAround(game: Game, guestsOf: (seat: number) => string[]): Table {
  const { setup, board } = game.world;
  const members = board.standings.flatMap(({ ai, name, banner, colour, race }, seat) =>
    ai === null ? { ...newMember(seat, "god", { name, banner, colour, race }, guestsOf(seat)), seat } : [],
  );
  const rivals = board.standings.flatMap(({ ai }) => (ai === null ? [] : { ai }));
  const hall = newHall({ kind: members.length === 1 ? "solo" : "hosted", members, plan: { ...setup, rivals } });
  return { hall: { ...hall, clockTurn: board.turn }, game, chat: {} };
}

/** A lobby for the same people and settings. */
export function lobbyAfter({ hall }: Table, host: number): Table {
  const members = hall.members.map(({ id, role, choices, guests }) => newMember(id, role, choices, guests));
  const next = newHall({ kind: "hosted", members, plan: hall.plan });
  return { hall: { ...next, host, pace: hall.pace, barred: hall.barred }, game: null, chat: {} };
}

import { timeOut } from "../../shared/engine/time-out.ts";
import type { Game } from "../../shared/model/game.ts";
import type { HallCommand } from "../../shared/rules/hall-commands.ts";
import type { GameOptions } from "../../shared/rules/options.ts";
import { Refused } from "../play/refusals.ts";
import { extend, hold, pause, resume, setPace } from "./clock.ts";
import { announce, memberOf, type Sender, type Table, turnOf, withHall } from "./hall.ts";
import { revoke } from "./links.ts";
import { begin, choose, makeGm, optionsOf, replan } from "./lobby.ts";
import { admit, dismiss } from "./membership.ts";
import { nudge, pin, say, unpin } from "./talk.ts";
import { godsToPlay, isUnderWay } from "./waiting.ts";

type Type = HallCommand["type"];

const LOBBY_ONLY: readonly Type[] = ["choose", "plan", "addLocal", "makeGm", "start"];
const HOST_ONLY: readonly Type[] = ["plan", "makeGm", "start", "admit", "handOver"];
const HOST_OR_GM: readonly Type[] = ["pace", "extend"];
const GM_ONLY: readonly Type[] = ["endGmTurn", "closeTurn"];
/** The rest mean the same in any turn. */
export const TURN_BOUND: readonly Type[] = ["extend", ...GM_ONLY];

/** Throws unless the sender may give this command now. */
function authorise(table: Table, sender: Sender, command: HallCommand): void {
  const { hall, game } = table;
  const { type } = command;
  const isHost = sender.member === hall.host;
  const isGm = memberOf(hall, sender.member).role === "gm";
  const isOwn =
    "member" in command && command.member !== null && memberOf(hall, command.member).guests.includes(sender.guest);
  const needsHost =
    HOST_ONLY.includes(type) || (type === "remove" && !isOwn) || (type === "revoke" && command.link !== "seat");
  if (game && LOBBY_ONLY.includes(type)) throw new Refused("The game has already started.");
  if (needsHost && !isHost) throw new Refused("Only the host can do that.");
  if ((HOST_OR_GM.includes(type) || (type === "hold" && !isOwn)) && !isHost && !isGm)
    throw new Refused("Only the host or the GM can do that.");
  if (GM_ONLY.includes(type) && !isGm) throw new Refused("Only the GM can do that.");
  if (GM_ONLY.includes(type) && !isUnderWay(table)) throw new Refused("No turn is being played.");
  if (type === "choose" && !isOwn) throw new Refused("Each player chooses for themself.");
}

export interface Occasion {
  sender: Sender;
  now: number;
  createGame(options: GameOptions): Promise<Game>;
}

/** Throws `Refused`, or gives the table after the command. */
export async function applyHallCommand(table: Table, command: HallCommand, occasion: Occasion): Promise<Table> {
  const { sender, now } = occasion;
  authorise(table, sender, command);
  const { hall } = table;
  const me = memberOf(hall, sender.member);
  const who = me.choices.name;
  switch (command.type) {
    case "choose":
      return choose(table, command.member, command.choices);
    case "plan":
      return replan(table, command.changes);
    case "addLocal":
      return admit(table, { guest: sender.guest, name: command.name }, now);
    case "makeGm":
      return makeGm(table, command.member, now);
    case "start":
      return begin(table, await occasion.createGame(optionsOf(hall)));
    case "admit": {
      const { isListed = hall.isListed, takesLatecomers = hall.takesLatecomers } = command;
      if (isListed && table.game) throw new Refused("Only a game that has not started can be listed.");
      return withHall(table, { isListed, takesLatecomers });
    }
    case "remove":
      if (command.member === me.id) throw new Refused("To leave, use the list of your games.");
      return dismiss(table, command.member, "removed", now);
    case "handOver": {
      const { id, choices } = memberOf(hall, command.member);
      return announce(withHall(table, { host: id }), { kind: "host", who: choices.name }, now);
    }
    case "revoke":
      return revoke(table, command.link, sender);
    case "pace":
      return setPace(table, { turnSeconds: command.turnSeconds, bankSeconds: command.bankSeconds }, who, now);
    case "pause":
      return pause(table, who, now);
    case "resume":
      return resume(table, who, now);
    case "extend":
      return extend(table, command.seconds, who, now);
    case "hold":
      return hold(table, memberOf(hall, command.member), me, now);
    // Any order gives a held seat back.
    case "return":
      return table;
    case "nudge":
      return nudge(table, me, command.member, now);
    case "endGmTurn":
      return withHall(table, { gmEndedIn: turnOf(table) });
    case "closeTurn": {
      const seats = godsToPlay(table).flatMap(({ seat }) => seat ?? []);
      const game = table.game && seats.reduce(timeOut, table.game);
      return announce({ ...withHall(table, { gmEndedIn: turnOf(table) }), game }, { kind: "closed", who }, now);
    }
    case "say":
      return say(table, me, command.to, command.text, now);
    case "pin":
      return pin(table, { by: me.id, hex: command.hex, text: command.text, isShared: command.isShared });
    case "unpin":
      return unpin(table, me.id, command.hex);
  }
}

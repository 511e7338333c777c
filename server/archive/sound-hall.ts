import { GOD_COUNT } from "../../shared/content/basics.ts";
import { EVERYONE } from "../../shared/model/hall.ts";
import { MAX_TIMER_SECONDS } from "../../shared/rules/hall-commands.ts";
import { gameOptionsSchema, nameSchema } from "../../shared/rules/options.ts";
import { describeIssue } from "../describe-issue.ts";
import { gmOf, godsOf, type Table } from "../hall/hall.ts";
import { optionsOf } from "../hall/lobby.ts";
import { damaged, visitFields } from "./fields.ts";
import { checkRanges } from "./ranges.ts";
import { checkAgainst } from "./shape.ts";
import { checkUnique, demand } from "./sound-game.ts";

/** The latest time that a Date can hold. */
const LATEST = 8.64e15;

/** What the people around a game must agree on, with one another and with the game. */
export function checkHall({ hall, game, chat }: Table): void {
  const { members, pace } = hall;
  visitFields({ hall, chat }, [], ({ value, path, name }) => {
    if (typeof value !== "number") return;
    const most = name === "banner" || name === "colour" ? GOD_COUNT.max - 1 : LATEST;
    demand(Number.isInteger(value) && value >= 0 && value <= most, path, `must be a whole number from 0 to ${most}`);
  });
  const ids = members.map(({ id }) => id);
  checkUnique(ids, ["hall", "members"]);
  demand(ids.includes(hall.host), ["hall", "host"], "is not a member");
  demand(hall.nextMemberId > Math.max(...ids), ["hall", "nextMemberId"], "is already in use");
  demand(members.length - godsOf(hall).length <= 1, ["hall", "members"], "holds two GMs");
  demand(!game || !gmOf(hall) || game.gm, ["game", "gm"], "is missing, though the hall has a GM");
  demand(hall.kind === "hosted" || (game && members.length === 1), ["hall", "kind"], "is solo, but the game is not");
  const isTimerSound = pace.turnSeconds !== 0 && Math.max(pace.turnSeconds ?? 0, pace.bankSeconds) <= MAX_TIMER_SECONDS;
  demand(isTimerSound, ["hall", "pace"], `must keep to timers of 1 to ${MAX_TIMER_SECONDS} seconds`);
  for (const thread of Object.keys(chat))
    demand(thread === EVERYONE || /^\d+-\d+$/.test(thread), ["chat", thread], "is not a thread");

  const seats = members.flatMap(({ seat }) => seat ?? []);
  checkUnique(seats, ["hall", "members"], "a seat");
  const standings = game?.world.board.standings ?? [];
  for (const [index, { role, seat, choices }] of members.entries()) {
    checkAgainst(nameSchema, choices.name, ["hall", "members", index, "choices", "name"]);
    const isSeated = game && role === "god" ? standings[seat ?? -1]?.ai === null : seat === null;
    demand(isSeated, ["hall", "members", index, "seat"], "is not a seat of theirs");
  }
  for (const [seat, { ai, out }] of standings.entries())
    demand(ai !== null || out || seats.includes(seat), ["hall", "members"], `has nobody for seat ${seat}`);

  if (game) checkRanges(hall.pins, ["hall", "pins"], game);
  const refusal = game ? undefined : gameOptionsSchema.safeParse(optionsOf(hall)).error;
  if (refusal) throw damaged(["hall"], describeIssue(refusal));
}

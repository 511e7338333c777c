import { closeTurn, isReadyToClose, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { settleCalls } from "../../shared/engine/fate.ts";
import { timeOut } from "../../shared/engine/time-out.ts";
import { withGm, withoutGm } from "../../shared/gm/seat.ts";
import { awaitsGm, standInForGm } from "../../shared/gm/waiting.ts";
import type { Game } from "../../shared/model/game.ts";
import { gameTime, openClock } from "../hall/clock.ts";
import { announce, gmOf, type Member, type Table, turnOf, withClock, withMember } from "../hall/hall.ts";
import { deadlineOf, godsToPlay, hasGmEnded, isLedByGm, isUnderWay } from "../hall/waiting.ts";
import type { Effort } from "./effort.ts";
import { settlePrompts } from "./prompts.ts";

/** Turns missed in a row, after which the AI holds the seat. */
const MISSES_TO_HOLD = 2;
/** How long the gods wait for a GM who is there, and does nothing. */
const GM_PATIENCE_MS = 60_000;

export interface Moment {
  now: number;
  effort: Effort;
  isOnline(member: number): boolean;
  /** Plays these seats by the AI, in order. */
  think(game: Game, seats: number[]): Promise<Game>;
}

/** Does all that follows by itself from a change or from the time, so that no saved turn waits for nobody. */
export async function settle(before: Table, changed: Table, moment: Moment): Promise<Table> {
  const { now } = moment;
  let table = drainBanks(before, openClock(changed, now), now);
  for (const god of godsToPlay(table)) if (now >= (deadlineOf(table, god) ?? Infinity)) table = runOut(table, god, now);

  table = attendGm(settlePrompts(before, coverAbsences(table), now), moment);
  const isReady = isUnderWay(table) && godsToPlay(table).length === 0;
  const isWithGm = isGmsTurn(table) && (isLedByGm(table) || table.hall.clock.gmUntil !== null);
  if (!table.game || !isReady || isWithGm) return table;

  const played = await moment.think(table.game, seatsToPlay(table.game));
  return moment.effort(() => close(table, played, moment));
}

function close(table: Table, played: Game, moment: Moment): Table {
  const { now } = moment;
  const closed = { ...table, game: isReadyToClose(played) ? closeTurn(played) : played };
  const opened = openClock(waitForGm(closed, false, moment), now);
  return attendGm(settlePrompts(opened, opened, now), moment);
}

/** The gods have all ended the turn, and the GM has not. */
const isGmsTurn = (table: Table): boolean =>
  isUnderWay(table) && godsToPlay(table).length === 0 && gmOf(table.hall) !== undefined && !hasGmEnded(table);

/** Lets go of a GM who has left for good, and makes the rolls asked of gods whose seats the AI has. */
function coverAbsences(table: Table): Table {
  const { game, hall } = table;
  if (!game) return table;
  // A file that a god exported has a GM's seat, and none of their part.
  if (!game.gm) return gmOf(hall) ? { ...table, game: withGm(game) } : table;
  if (!gmOf(hall)) return { ...table, game: withoutGm(game) };
  const isPlayed = (seat: number) => hall.members.some((member) => member.seat === seat && !member.isHeld);
  const rolled = settleCalls(
    game,
    [...game.sections.keys()].filter((seat) => !isPlayed(seat)),
  );
  return rolled === game ? table : { ...table, game: rolled };
}

/** Times whatever waits on the GM, and hands it to the game once the gods have waited enough. */
function attendGm(start: Table, moment: Moment): Table {
  const { game } = start;
  // With no god at the table, nobody is kept waiting.
  if (!game || !isUnderWay(start) || isLedByGm(start)) return waitForGm(start, false, moment);
  const isAsked = awaitsGm(game);
  const table = waitForGm(start, isGmsTurn(start) || (isAsked && !game.gm?.isAway), moment);
  if (!isAsked || (table.hall.clock.gmUntil !== null && !game.gm?.isAway)) return table;
  const covered = { ...table, game: standInForGm(game) };
  return settlePrompts(covered, covered, moment.now);
}

/** A god who ends the turn late pays for it from their bank. */
function drainBanks(before: Table, start: Table, now: number): Table {
  const { turnEndsAt } = start.hall.clock;
  const overrun = turnEndsAt === null ? 0 : gameTime(start, now) - turnEndsAt;
  if (overrun <= 0) return start;
  const playing = godsToPlay(start).map(({ id }) => id);
  return godsToPlay(before)
    .filter(({ id }) => !playing.includes(id))
    .reduce((table, { id, bankMs }) => withMember(table, id, { bankMs: Math.max(0, bankMs - overrun) }), start);
}

function runOut(start: Table, god: Member, now: number): Table {
  const { game, hall } = start;
  if (!game || god.seat === null) return start;
  const turn = turnOf(start);
  // When everyone is away the game goes to sleep, and nobody loses their seat.
  const misses = god.misses + (hall.stirredIn === turn && god.actedIn !== turn ? 1 : 0);
  const isHeld = god.isHeld || misses >= MISSES_TO_HOLD;
  const table = withMember({ ...start, game: timeOut(game, god.seat) }, god.id, { misses, isHeld, bankMs: 0 });
  return announce(table, { kind: isHeld && !god.isHeld ? "held" : "timedOut", who: god.choices.name }, now);
}

/** Leaves `gmUntil` set for as long as the game should wait. */
function waitForGm(table: Table, isNeeded: boolean, { now, isOnline }: Moment): Table {
  const { gmUntil, pause } = table.hall.clock;
  const gm = gmOf(table.hall);
  const time = gameTime(table, now);
  const isPatient = isNeeded && gm && (isOnline(gm.id) || pause) && time < (gmUntil ?? Infinity);
  const next = isPatient ? (gmUntil ?? time + GM_PATIENCE_MS) : null;
  return next === gmUntil ? table : withClock(table, { gmUntil: next });
}

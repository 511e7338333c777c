import { VICTORY_XP } from "../../content/ages.ts";
import { POWER_REFRESH_TURNS, SAFE_TURNS_AFTER_RAID, STARTING_STOCK, STARTING_UNITS } from "../../content/basics.ts";
import { VILLAGE_SPACING } from "../../content/buildings.ts";
import { addAll, best, shortfall } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, MAX_SIDE, within } from "../../kernel/hex.ts";
import type { Draft, Outcome } from "../../model/game.ts";
import { isLand } from "../../world/terrain.ts";
import { sendHeroHome } from "../adventure/company.ts";
import { maxPower, regainPower, rulesOf } from "../tribe/effects.ts";
import { addParty, populationOf } from "../tribe/people.ts";
import { type Closing, proclaim, settledLand } from "./closing.ts";

/** Who starts again, who is out, who has won. */

export function banish(closing: Closing, { me, seat }: Draft): void {
  Object.assign(me, {
    out: true,
    hero: null,
    successorTurn: null,
    parties: [],
    settlements: [],
    projects: [],
    offers: [],
    question: null,
  });
  closing.byPriority = closing.byPriority.filter((draft) => draft.seat !== seat);
  proclaim(closing, { kind: "out", seat });
}

export function reviveOrBanish(closing: Closing): void {
  for (const draft of closing.byPriority) {
    const { me } = draft;
    if (me.parties.length > 0) continue;
    me.timesWipedOut++;
    if (me.timesWipedOut > 1) {
      banish(closing, draft);
      continue;
    }
    const hex = me.settlements[0]?.hex ?? freeLandNear(closing, draft.world.starts[draft.seat] ?? 0);
    // Otherwise whoever wiped them out could put them out of the game on the very next turn.
    addParty(me, hex, { ...STARTING_UNITS }).safeUntil = closing.turn + 1 + SAFE_TURNS_AFTER_RAID;
    addAll(me.stock, shortfall(me.stock, STARTING_STOCK));
    if (me.hero) sendHeroHome(me, me.hero);
    me.journal.push({ kind: "restarted", hex });
  }
}

function freeLandNear(closing: Closing, start: Hex): Hex {
  const settled = settledLand(closing);
  const isFree = (hex: Hex) => isLand(closing.land.terrain, hex) && distanceToNearest(hex, settled) >= VILLAGE_SPACING;
  if (isFree(start)) return start;
  return best(within(start, MAX_SIDE / 8).filter(isFree), (hex) => -distance(hex, start)) ?? start;
}

export function refreshPower({ turn, byPriority }: Closing): void {
  if (turn % POWER_REFRESH_TURNS !== 0) return;
  for (const draft of byPriority) {
    const { me } = draft;
    const { carriesHalfPower } = rulesOf(draft);
    const halves = maxPower(me) + (me.halfPower || !carriesHalfPower ? 1 : 0);
    me.halfPower = carriesHalfPower && halves % 2 === 1;
    const power = regainPower(me, Math.floor(halves / 2));
    if (power > 0) me.journal.push({ kind: "powerReturned", power });
  }
}

/** More than any population, so that it only breaks ties. */
const XP_WEIGHT = 1e6;

export function judge(closing: Closing): void {
  const { board, turn, byPriority, drafts } = closing;
  const leader = best(byPriority.length > 0 ? byPriority : drafts, ({ me }) => me.xp * XP_WEIGHT + populationOf(me));
  if (!leader) return;
  const end = (reason: Outcome["reason"]) => {
    // A victory stands, whatever becomes of those who play on.
    board.outcome ??= { winner: leader.seat, turn, reason };
    board.lastTurn = turn;
  };
  const isHuman = ({ seat }: Draft) => board.standings[seat]?.ai === null;
  const isDeserted = !closing.gm && drafts.some(isHuman) && !byPriority.some(isHuman);
  if (byPriority.length === 0 || isDeserted) end("abandoned");
  else if (board.lastTurn === null) return;
  else if (byPriority.length === 1) end("lastStanding");
  else {
    const hasWon = leader.me.xp >= VICTORY_XP;
    const hadWon = board.standings.some(({ xp }) => xp >= VICTORY_XP);
    if (hasWon && !hadWon) board.lastTurn = Math.min(board.lastTurn, turn + rulesOf(leader).finalTurns);
    if (turn >= board.lastTurn) end(hasWon ? "xp" : "turnLimit");
    else if (hasWon && !hadWon) proclaim(closing, { kind: "finalTurns", seat: leader.seat, lastTurn: board.lastTurn });
  }
}

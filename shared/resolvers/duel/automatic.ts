import { best } from "../../kernel/counts.ts";
import { meleeBlow } from "./blows.ts";
import { baseDodge, biteOf, dodgeOf, impairmentOf, isMarked, knows } from "./figures.ts";
import { forecast } from "./forecast.ts";
import { brinkOf } from "./harm.ts";
import { ACTION_PHASES, breaksVow, type Move, movesOf } from "./moves.ts";
import { type Blow, type Duel, type DuelChoice, type Fighter, other, type Prompt, type Side } from "./types.ts";

/** Worths are in points of damage. */
const MAJOR_WOUND = 5;
const DISARMING = 6;
const BREACH = 3;
/** The Fortune that a measured duellist will not spend until they are hurt. */
const RESERVE = 1;

function harmOf(duel: Duel, blow: Blow, guard?: { dodge: boolean; fortune: boolean }): number {
  const { chance, damage, major } = forecast(duel, blow, guard);
  if (blow.rider === "disarm") return chance * DISARMING;
  const target = duel.fighters[other(blow.by)];
  const { potency = 0, doses = 0 } = target.poison ? {} : (blow.poison ?? {});
  const poison = Math.min(doses, 2) * Math.max(0.5, potency - target.duellist.constitution);
  const harm = chance * (damage + poison) + major * MAJOR_WOUND;
  return blow.rider === "torrent" ? harm * (1 + chance / 2) : harm;
}

/** What a move that is no attack is worth, as if it took a whole action. */
function worthOfStand(duel: Duel, side: Side, { id, pattern }: Move): number {
  const [me, foe] = [duel.fighters[side], duel.fighters[other(side)]];
  if (pattern?.effect === "ward") return baseDodge(me.duellist) < 10 ? 20 : 1;
  if (pattern?.effect === "edge") return 1;
  if (pattern?.effect === "mend") return me.wounds.major > 0 || me.wounds.minor >= 10 ? 8 : 0;
  switch (id) {
    case "recover":
      return 7;
    case "advance":
      return 0.3;
    case "parry":
      return me.tactic === "wary" ? 6 : 0;
    case "whirlwind": {
      const blow = meleeBlow(duel, side, id);
      const outcome = blow.actionValue - dodgeOf(foe);
      return outcome >= 0 && duel.gap > 0 && !foe.duellist.magic ? outcome + biteOf(duel, blow) : 0;
    }
    case "yield":
      return me.tactic === "wary" && impairmentOf(me) >= Math.max(brinkOf(me), impairmentOf(foe) + 2) ? 100 : -100;
    default:
      return 0;
  }
}

function worthOf(duel: Duel, side: Side, move: Move): number {
  const { blow, phases } = move;
  const cost = breaksVow(duel, side, move) ? BREACH : 0;
  if (!blow) return worthOfStand(duel, side, move) - cost;
  // Each swing in reach of a Riposte is answered, however quick it was.
  const isAnswered = blow.kind === "melee" && blow.rider !== "leap" && knows(duel.fighters[other(side)], "riposte");
  return (harmOf(duel, blow) * ACTION_PHASES) / (isAnswered ? ACTION_PHASES : phases) - cost;
}

function spendsOnAttack(me: Fighter): boolean {
  if (me.tactic === "wary") return false;
  return me.fortune > (me.tactic === "bold" || impairmentOf(me) > 0 ? 0 : RESERVE);
}

export function bestMove(duel: Duel, side: Side): { move: Move; fortune: boolean } {
  const open = movesOf(duel, side).filter(({ reason }) => reason === null);
  const move = best(open, (one) => worthOf(duel, side, one));
  if (!move) throw new Error("A duellist can always strike or close in");
  return { move, fortune: move.blow !== null && move.phases > 1 && spendsOnAttack(duel.fighters[side]) };
}

function defence(duel: Duel, { side, blow }: Extract<Prompt, { kind: "defend" }>): DuelChoice {
  const me = duel.fighters[side];
  const saved = harmOf(duel, blow) - harmOf(duel, blow, { dodge: true, fortune: false });
  const dodge = saved > { bold: 4, measured: 1, wary: 0.5 }[me.tactic] && !isMarked(me, "whirling");
  return { kind: "defend", dodge, fortune: dodge && me.tactic === "wary" && me.fortune > 0 };
}

/** What the side that is asked would do by its tactic. It never spends Power. */
export function automaticChoice(duel: Duel): DuelChoice {
  const { prompt } = duel;
  if (prompt?.kind === "defend") return defence(duel, prompt);
  if (prompt?.kind !== "act") return { kind: "power", spend: false };
  const { move, fortune } = bestMove(duel, prompt.side);
  return { kind: "act", move: move.id, fortune };
}

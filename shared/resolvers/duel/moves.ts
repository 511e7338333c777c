import type { CombatAbility, Pattern } from "../../vocabulary/duels.ts";
import { isArmed, meleeBlow, missileBlow, patternBlow } from "./blows.ts";
import { isMarked, knows } from "./figures.ts";
import { type Blow, type Duel, type Fighter, other, type Side } from "./types.ts";

export const ACTION_PHASES = 3;
export const BREACH_COST = 2;
const RUSH_PENALTY = 2;
const FENCING_OFFSET = 2;
const MIGHTY = { penalty: 2, damage: 5 };
const DISARM = { penalty: 5, trained: 2 };
const LEAP_PENALTY = 3;

export interface Move {
  id: string;
  name: string;
  phases: number;
  blow: Blow | null;
  pattern?: Pattern;
  /** Why it cannot be made now. */
  reason: string | null;
}

const TOO_FAR = "The foe is out of reach.";
const NOT_CLOSE = "You must be blade to blade.";
const NO_WEAPON = "You have no weapon in your hand.";
const BERSERK = "A berserker only attacks.";

const strike = (id: string, phases: number, blow: Blow, reason: string | null): Move => ({
  id,
  name: blow.name,
  phases,
  blow,
  reason,
});

function meleeMoves(duel: Duel, side: Side): Move[] {
  const { gap } = duel;
  const fighter = duel.fighters[side];
  const has = (ability: CombatAbility) => knows(fighter, ability);
  const blow = (name: string, penalty: number, rider?: Blow["rider"]) => meleeBlow(duel, side, name, penalty, rider);
  const [far, apart] = [gap > 1 ? TOO_FAR : null, gap > 0 ? NOT_CLOSE : null];
  const bare = isArmed(fighter) ? null : NO_WEAPON;
  const rush = gap > 0 && !has("charge") ? RUSH_PENALTY : 0;
  const finesse = has("fencing") && !bare ? FENCING_OFFSET : 0;

  const plain = blow(gap === 0 ? "Strike" : rush > 0 ? "Rush in" : "Charge", rush);
  if (gap > 0 && has("mightyCharge")) plain.damage += Math.floor(fighter.duellist.move / 2);
  const moves = [
    strike("strike", ACTION_PHASES, plain, far),
    strike("quickStrike", 2, blow("Quick strike", 2 - finesse), apart),
    strike("snapStrike", 1, blow("Snap strike", 5 - finesse), apart),
  ];
  if (has("mightyBlow")) {
    const mighty = blow("Mighty Blow", MIGHTY.penalty, "knockdown");
    moves.push(strike("mightyBlow", ACTION_PHASES, { ...mighty, damage: mighty.damage + MIGHTY.damage }, apart));
  }
  if (has("torrentOfSteel")) {
    const reason = bare ?? (has("waveOfSteel") ? far : apart);
    moves.push(strike("torrent", ACTION_PHASES, blow("Torrent of Steel", 0, "torrent"), reason));
  }
  if (has("prodigiousLeap"))
    moves.push(strike("leap", ACTION_PHASES, blow("Leaping strike", LEAP_PENALTY, "leap"), far));
  const foe = duel.fighters[other(side)];
  if (!fighter.duellist.unnamed && !foe.duellist.unnamed) {
    const twist = blow("Disarm", has("disarm") ? DISARM.trained : DISARM.penalty, "disarm");
    moves.push(strike("disarm", 2, twist, apart ?? (isArmed(foe) ? null : "The foe is already disarmed.")));
  }
  return moves;
}

function missileMoves(duel: Duel, side: Side): Move[] {
  if (!duel.fighters[side].duellist.missile) return [];
  const reason = duel.gap === 0 ? "The foe is too close to shoot." : null;
  return [
    strike("shoot", ACTION_PHASES, missileBlow(duel, side, "Shoot", 0), reason),
    strike("quickShot", 2, missileBlow(duel, side, "Quick shot", 2), reason),
  ];
}

function patternReason(fighter: Fighter, { id, effect }: Pattern): string | null {
  if (fighter.spent.includes(id)) return "That pattern is spent.";
  if (effect === "ward" || effect === "edge") {
    return isMarked(fighter, effect === "ward" ? "warded" : "edged") ? "That pattern is already held." : null;
  }
  return effect === "mend" && fighter.wounds.minor === 0 ? "You have no wounds to mend." : null;
}

function footwork(duel: Duel, side: Side): Move[] {
  const fighter = duel.fighters[side];
  const moves: Move[] = [];
  const add = (id: string, name: string, phases: number, reason: string | null = null) =>
    moves.push({ id, name, phases, blow: null, reason });
  if (duel.gap > 0) add("advance", "Close in", 2);
  if (fighter.duellist.unnamed) return moves;
  const raging = isMarked(fighter, "berserk") ? BERSERK : null;
  const bare = isArmed(fighter) ? null : NO_WEAPON;
  if (bare) add("recover", "Take up weapon", knows(fighter, "lightningDraw") ? 1 : ACTION_PHASES);
  if (duel.gap === 0) add("giveGround", "Give ground", 2, raging);
  if (isMarked(fighter, "parrying")) add("lowerGuard", "Lower guard", 0);
  else if (knows(fighter, "greatParry")) add("parry", "Great Parry", 1, raging ?? bare);
  if (knows(fighter, "whirlwind")) add("whirlwind", "Whirlwind", ACTION_PHASES, bare);
  add("yield", "Yield", 0, raging);
  return moves;
}

/** All that a fighter knows how to do, with the reason against each that they cannot do now. */
export function movesOf(duel: Duel, side: Side): Move[] {
  const fighter = duel.fighters[side];
  const patterns = (fighter.duellist.magic?.patterns ?? []).map((pattern): Move => {
    const { id, name } = pattern;
    const blow = patternBlow(duel, side, pattern);
    return { id, name, phases: ACTION_PHASES, blow, pattern, reason: patternReason(fighter, pattern) };
  });
  const moves = [...patterns, ...missileMoves(duel, side), ...meleeMoves(duel, side), ...footwork(duel, side)];
  // A Great Parry is a continuous action, which slows every other.
  if (isMarked(fighter, "parrying")) for (const move of moves) if (move.phases > 0) move.phases++;
  return moves;
}

/** Whether a move goes against the fighter's geas or taboo. */
export function breaksVow(duel: Duel, side: Side, { id, blow }: Move): boolean {
  switch (duel.fighters[side].duellist.vow) {
    case "firstBlood":
      return !duel.isBlooded && !blow && duel.gap < 2;
    case "neverYield":
      return id === "yield" || id === "giveGround";
    case "fairPlay":
      return blow !== null && (blow.rider === "disarm" || !isArmed(duel.fighters[other(side)]));
    case "noSteel":
      return blow?.kind === "melee";
    default:
      return false;
  }
}

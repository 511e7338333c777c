import type { Random } from "../../kernel/random.ts";
import {
  hasTrait,
  impairmentFrom,
  impairmentOf,
  isMarked,
  knows,
  majorsOf,
  majorThreshold,
  POWER_BONUS,
  woundPoints,
} from "./figures.ts";
import { end, loseFortune, setMark, tell } from "./log.ts";
import { closedRoll, openRoll, swingOf } from "./rolls.ts";
import type { Blow, Duel, Fighter, Side } from "./types.ts";

export const GRIT_DIFFICULTY = 5;
const PHASES_LOST = 3;
const SENSELESS = 5;
const POISON_RESISTANCE = 4;
const RAGE = { start: 5, end: 10 };

/** The Impairment at which each new wound calls for a roll to stay standing. */
export const brinkOf = (fighter: Pick<Fighter, "duellist">): number => (knows(fighter, "stalwart") ? SENSELESS : 3);

const keepsTemper = ({ duellist }: Fighter, difficulty: number, random: Random): boolean =>
  duellist.will + swingOf(openRoll(random)) >= difficulty;

function reel(duel: Duel, side: Side, majors: number): void {
  const fighter = duel.fighters[side];
  fighter.phase -= PHASES_LOST * majors;
  if (knows(fighter, "independentMagic") || !(isMarked(fighter, "warded") || isMarked(fighter, "edged"))) return;
  setMark(fighter, "warded", false);
  setMark(fighter, "edged", false);
  tell(duel, { kind: "feat", side, feat: "patternsDropped" });
}

export function wound(
  duel: Duel,
  side: Side,
  damage: number,
  cause: "blow" | "poison" | "stone",
  random: Random,
): void {
  const fighter = duel.fighters[side];
  const { duellist } = fighter;
  const track = cause === "stone" ? "stone" : "wounds";
  const before = fighter[track];
  let grave = cause === "poison" || duellist.unnamed ? 0 : Math.floor(damage / majorThreshold(duellist));
  const isClaimed = grave > 0 && cause === "blow" && knows(fighter, "claimTheBlow") && !isMarked(fighter, "claimed");
  if (isClaimed) {
    grave--;
    setMark(fighter, "claimed", true);
  }
  fighter[track] = { minor: before.minor + damage, major: before.major + grave };
  const majors = majorsOf(duellist, fighter[track]) - majorsOf(duellist, before);
  tell(duel, { kind: "wound", side, damage, majors, cause });
  if (damage === 0) return;
  if (isClaimed) tell(duel, { kind: "feat", side, feat: "claimed" });
  if (!duel.isBlooded && duellist.vow === "firstBlood") loseFortune(duel, side, 1);
  duel.isBlooded = true;
  if (majors > 0) reel(duel, side, majors);
  if (hasTrait(fighter, "rage") && !isMarked(fighter, "berserk") && !keepsTemper(fighter, RAGE.start, random)) {
    setMark(fighter, "berserk", true);
    tell(duel, { kind: "feat", side, feat: "berserk" });
  }
  const isSpent = duellist.unnamed
    ? fighter[track].minor >= woundPoints(duellist)
    : impairmentOf(fighter) >= duellist.constitution;
  if (isSpent) end(duel, side, cause === "stone" ? "petrified" : duellist.unnamed ? "incapacitated" : "dead");
  else if (impairmentOf(fighter) >= brinkOf(fighter)) duel.agenda.unshift({ kind: "grit", side });
}

/** Asks for the Power that would make up a roll, if there is enough. */
export function offerPower(duel: Duel, side: Side, short: number, blow: Blow | null): boolean {
  const cost = Math.ceil(short / POWER_BONUS);
  if (cost > duel.fighters[side].power) return false;
  duel.prompt = { kind: "power", side, cost, short, blow };
  return true;
}

/** One roll says whether they stand and, when the wounds are grave, whether they live. */
export function rollGrit(duel: Duel, side: Side, random: Random): void {
  const fighter = duel.fighters[side];
  const actionValue = Math.max(fighter.duellist.constitution, fighter.duellist.will) - impairmentOf(fighter);
  const roll = openRoll(random);
  tell(duel, { kind: "grit", side, roll, actionValue, needed: GRIT_DIFFICULTY });
  const short = GRIT_DIFFICULTY - actionValue - swingOf(roll);
  if (short > 0 && !offerPower(duel, side, short, null)) collapse(duel, side, short);
}

export function collapse(duel: Duel, side: Side, short: number): void {
  const fighter = duel.fighters[side];
  const { duellist, wounds, stone } = fighter;
  if (impairmentFrom(duellist, stone) > impairmentFrom(duellist, wounds)) end(duel, side, "petrified");
  else if (impairmentOf(fighter) < SENSELESS) end(duel, side, "incapacitated");
  else end(duel, side, short > GRIT_DIFFICULTY ? "dead" : "unconscious");
}

export function takeDose(duel: Duel, side: Side, random: Random): void {
  const fighter = duel.fighters[side];
  if (!fighter.poison) return;
  const { potency, doses } = fighter.poison;
  fighter.poison = doses > 1 ? { potency, doses: doses - 1 } : null;
  const resistance = fighter.duellist.constitution + (hasTrait(fighter, "poisonResistance") ? POISON_RESISTANCE : 0);
  wound(duel, side, Math.max(0, potency + swingOf(closedRoll(random)) - resistance), "poison", random);
}

export function tryToCalm(duel: Duel, side: Side, random: Random): void {
  const fighter = duel.fighters[side];
  if (!isMarked(fighter, "berserk") || !keepsTemper(fighter, RAGE.end, random)) return;
  setMark(fighter, "berserk", false);
  tell(duel, { kind: "feat", side, feat: "calmed" });
}

/** The side that has taken the greater share of what it can bear. A dead heat goes against the first. */
export function worseOff({ fighters }: Duel): Side {
  const hurt = (side: Side) => {
    const { duellist, wounds, stone } = fighters[side];
    return Math.max(wounds.minor, stone.minor) / woundPoints(duellist);
  };
  return hurt(0) >= hurt(1) ? 0 : 1;
}

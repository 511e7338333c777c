import type { Armour, CombatAbility, Duellist, Light, SpeciesTrait, Wounds } from "../../vocabulary/duels.ts";
import type { Bearing, Blow, Duel, Mark } from "./types.ts";
import { other } from "./types.ts";

export const POWER_BONUS = 3;
export const ACTIVE_DODGE = 3;
export const GREAT_PARRY = 2;
export const UNARMED_DODGE = 2;
/** What a major wound counts as when it heals. */
export const MAJOR_WOUND_POINTS = 15;
export const UNHURT: Wounds = { minor: 0, major: 0 };

/** A duellist as they stand at some moment. */
export type Stand = Bearing & { duellist: Duellist };

/** As a duel opens: the patterns that can be held are held. */
export function standOf(duellist: Duellist, wounds: Wounds): Stand {
  const holds = (wanted: string) => duellist.magic?.patterns.some(({ effect }) => effect === wanted);
  const marks: Mark[] = [];
  if (holds("ward")) marks.push("warded");
  if (holds("edge")) marks.push("edged");
  return { duellist, wounds, stone: UNHURT, phase: 0, fortune: duellist.fortune, marks, poison: null };
}

export const knows = ({ duellist }: { duellist: Duellist }, ability: CombatAbility): boolean =>
  duellist.abilities.includes(ability);
export const hasTrait = ({ duellist }: { duellist: Duellist }, trait: SpeciesTrait): boolean =>
  duellist.traits.includes(trait);
export const isMarked = ({ marks }: Bearing, mark: Mark): boolean => marks.includes(mark);

/** By what they prefer, and then by what they wear. */
const ARMOUR_DODGE: Record<Armour, Record<Armour, number>> = {
  none: { none: 0, light: 0, heavy: -1 },
  light: { none: -1, light: 1, heavy: 0 },
  heavy: { none: -2, light: 0, heavy: 2 },
};

export function armourDodge({ prefers, wears, traits }: Duellist): number {
  const worn = ARMOUR_DODGE[prefers][wears];
  return traits.includes("naturalArmour") ? Math.max(worn, ARMOUR_DODGE.light.light) : worn;
}

export const attackOf = ({ agility, skill }: Duellist): number => agility + skill;

export const baseDodge = (duellist: Duellist): number =>
  Math.max(duellist.agility, duellist.speed) + duellist.skill + armourDodge(duellist);

function shieldDodge({ prefers, shield }: Duellist): number {
  if (shield === "none") return 0;
  return Number(prefers === "light" || shield === (prefers === "heavy" ? "large" : "small"));
}

export const minorThresholds = ({ constitution, will }: Duellist): [number, number, number] => [
  10,
  10 + constitution,
  10 + constitution + will,
];

export const majorThreshold = ({ constitution, will, frailty = 0 }: Duellist): number =>
  Math.max(constitution, will) - frailty;

export const woundPoints = ({ constitution }: Duellist): number => 2 * constitution;

export function majorsOf(duellist: Duellist, { minor, major }: Wounds): number {
  if (duellist.unnamed) return 0;
  const beyond = minor - 10 - duellist.constitution - duellist.will;
  return major + Math.max(0, Math.floor(beyond / majorThreshold(duellist)));
}

export function impairmentFrom(duellist: Duellist, wounds: Wounds): number {
  if (duellist.unnamed || (wounds.minor === 0 && wounds.major === 0)) return 0;
  return minorThresholds(duellist).filter((least) => wounds.minor >= least).length + 2 * majorsOf(duellist, wounds);
}

/** The worse of flesh and stone, less the point that a berserker ignores. */
export function impairmentOf(fighter: Stand): number {
  const { duellist, wounds, stone } = fighter;
  const worst = Math.max(impairmentFrom(duellist, wounds), impairmentFrom(duellist, stone));
  return Math.max(0, worst - Number(isMarked(fighter, "berserk")));
}

/** Major wounds close first. */
export function healed({ minor, major }: Wounds, points: number): Wounds {
  const closed = Math.min(major, Math.floor(points / MAJOR_WOUND_POINTS));
  const left = closed < major ? 0 : points - closed * MAJOR_WOUND_POINTS;
  return { minor: Math.max(0, minor - left), major: major - closed };
}

const DARKNESS: Record<Light, number> = { day: 0, dusk: 1, night: 2 };

export function sightPenalty(fighter: Stand, light: Light): number {
  if (light === "day") return Number(hasTrait(fighter, "dayBlindness"));
  return hasTrait(fighter, "nightVision") ? 0 : DARKNESS[light];
}

export const forceOf = ({ magic }: Duellist, effect: "ward" | "edge"): number =>
  magic?.patterns.find((pattern) => pattern.effect === effect)?.force ?? 0;

export function dodgeOf(fighter: Stand, isActive = false): number {
  const { duellist } = fighter;
  const isParrying = isMarked(fighter, "parrying");
  const bodily = baseDodge(duellist) - (isMarked(fighter, "disarmed") ? UNARMED_DODGE : 0);
  const ward = isMarked(fighter, "warded") ? (duellist.magic?.magery ?? 0) + forceOf(duellist, "ward") : 0;
  const guard = isActive ? ACTIVE_DODGE + shieldDodge(duellist) : isParrying ? GREAT_PARRY : 0;
  return Math.max(0, Math.max(bodily, ward) + guard - impairmentOf(fighter));
}

export const neededBy = (duel: Duel, blow: Blow, isDodged = false): number =>
  blow.difficulty ?? dodgeOf(duel.fighters[other(blow.by)], isDodged);

/** What a blow does at an Outcome of 0. It may be less than nothing. */
export function biteOf(duel: Duel, { by, kind, damage }: Blow): number {
  const target = duel.fighters[other(by)];
  const { toughness, will, size } = target.duellist;
  if (kind === "gaze") return damage - will;
  const tenderness = kind !== "melee" && kind !== "missile" && hasTrait(target, "vulnerability") ? 2 : 0;
  const cover = kind === "storm" ? Math.max(0, armourDodge(target.duellist)) - size : 0;
  return damage + tenderness - toughness - cover;
}

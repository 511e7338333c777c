import { sum } from "../../kernel/counts.ts";
import { rollFaces, starsIn } from "../../kernel/dice.ts";
import type { Army, Battle, BattleChoice, BattleDice, BattleRecord, BattleRoll, Fighter, Side } from "./types.ts";

/** An attacker who has not won by this round gives up. */
export const MAX_ROUNDS = 30;
const MEDICINE_STARS = 2;
const RETREAT_STARS = 1;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const standing = (battle: Battle, side: Side): Fighter[] =>
  battle.armies[side].fighters.filter((_, index) => (battle.life[side][index] ?? 0) > 0);

export const fallen = (battle: Battle, side: Side): Fighter[] =>
  battle.armies[side].fighters.filter((_, index) => battle.life[side][index] === 0);

export const lifeLeft = (battle: Battle, side: Side): number => sum(battle.life[side], (life) => life);

export const powerLeft = (battle: Battle, side: Side): number => battle.armies[side].power - battle.powerSpent[side];

export function startBattle(armies: [Army, Army], dice: BattleDice): Battle {
  const battle: Battle = {
    armies,
    life: [armies[0].fighters.map(({ life }) => life), armies[1].fighters.map(({ life }) => life)],
    wall: armies[1].wall,
    first: 1,
    turns: 0,
    escaping: null,
    healed: [false, false],
    powerSpent: [0, 0],
    pending: null,
    steps: [],
    winner: null,
  };
  const defence = plainRoll(battle, dice, 1, "initiative", armies[1].initiative, 0);
  record(battle, defence);
  // The defender wins ties.
  battle.pending = plainRoll(battle, dice, 0, "initiative", armies[0].initiative, defence.stars + 1);
  return battle;
}

/** What the side that has just rolled may do. */
export function battleChoices(battle: Battle): BattleChoice[] {
  const roll = battle.pending;
  if (!roll) return [];
  const isBlow = roll.needed === 0;
  const choices: BattleChoice[] = ["accept"];
  const fallsShort = isBlow
    ? damagePastWall(battle, roll) < lifeLeft(battle, otherSide(roll.side))
    : roll.stars < roll.needed;
  if (fallsShort && powerLeft(battle, roll.side) > 0) choices.push("intervene");
  if (isBlow && battle.escaping === null) choices.push("retreat");
  return choices;
}

export function chooseInBattle(battle: Battle, choice: BattleChoice, dice: BattleDice): void {
  const roll = battle.pending;
  if (!roll) return;
  if (choice === "intervene") {
    roll.stars++;
    roll.power++;
    battle.powerSpent[roll.side]++;
    if (roll.needed === 0 && !standing(battle, roll.side).some(({ ranged }) => ranged > 0)) roll.blockable++;
  } else if (choice === "retreat") {
    // The blow is given up, and any Power on it returns.
    battle.powerSpent[roll.side] -= roll.power;
    record(battle, { ...roll, faces: "", stars: 0, blockable: 0, power: 0 });
    battle.pending = retreatRoll(battle, dice, roll.side);
  } else {
    battle.pending = null;
    settle(battle, roll, dice);
    while (!battle.pending && battle.winner === null) beginTurn(battle, dice);
  }
}

export const recordOf = (battle: Battle): BattleRecord => ({
  fighters: [outline(battle.armies[0]), outline(battle.armies[1])],
  wall: battle.armies[1].wall,
  steps: battle.steps,
  winner: battle.winner,
});

const outline = (army: Army) => army.fighters.map(({ kind, life }) => ({ kind, life }));

/** The damage that a blow would do to people, after the wall has taken its part. */
export const damagePastWall = (battle: Battle, roll: BattleRoll): number =>
  roll.side === 0 && battle.wall > 0 ? roll.stars - Math.min(roll.blockable, battle.wall) : roll.stars;

function settle(battle: Battle, roll: BattleRoll, dice: BattleDice): void {
  const passed = roll.stars >= roll.needed;
  const enemy = otherSide(roll.side);
  let hasKilled = false;
  if (roll.kind === "initiative") {
    battle.first = passed ? 0 : 1;
  } else if (roll.kind === "medicine") {
    if (passed) {
      battle.life[roll.side][battle.life[roll.side].lastIndexOf(0)] = 1;
      battle.healed[roll.side] = true;
    }
  } else if (roll.kind === "retreat") {
    if (passed) battle.winner = enemy;
    else battle.escaping = roll.side;
    // The enemy's free round is a full one, never a volley.
    battle.turns += battle.turns < 2 ? 3 : 1;
  } else {
    hasKilled = strike(battle, roll);
    battle.turns++;
  }
  record(battle, roll);
  const { medicine } = battle.armies[enemy];
  if (hasKilled && medicine > 0 && !battle.healed[enemy]) {
    battle.pending = plainRoll(battle, dice, enemy, "medicine", medicine, MEDICINE_STARS);
  }
}

function strike(battle: Battle, roll: BattleRoll): boolean {
  let damage = damagePastWall(battle, roll);
  battle.wall -= roll.stars - damage;
  const life = battle.life[otherSide(roll.side)];
  let hasKilled = false;
  for (const [index, left] of life.entries()) {
    const taken = Math.min(left, damage);
    life[index] = left - taken;
    damage -= taken;
    if (taken > 0 && taken === left) hasKilled = true;
  }
  return hasKilled;
}

function beginTurn(battle: Battle, dice: BattleDice): void {
  const side = battle.turns % 2 === 0 ? battle.first : otherSide(battle.first);
  if (lifeLeft(battle, 0) === 0 || battle.turns >= 2 + 2 * MAX_ROUNDS) battle.winner = 1;
  else if (lifeLeft(battle, 1) === 0) battle.winner = 0;
  else if (battle.escaping === side) battle.winner = otherSide(side);
  else if (battle.turns >= 2 && battle.escaping === null && wantsToRetreat(battle, side)) {
    battle.pending = retreatRoll(battle, dice, side);
  } else {
    const blow = blowRoll(battle, dice, side);
    if (blow.faces) battle.pending = blow;
    else battle.turns++;
  }
}

function wantsToRetreat(battle: Battle, side: Side): boolean {
  const { stance, fighters } = battle.armies[side];
  if (stance === "stand") return false;
  return stance === "flee" || fallen(battle, side).length * 2 >= fighters.length;
}

function blowRoll(battle: Battle, dice: BattleDice, side: Side): BattleRoll {
  const random = dice(battle.steps.length);
  const isVolley = battle.turns < 2;
  const kind = isVolley ? "volley" : "attack";
  const roll: BattleRoll = { side, kind, faces: "", stars: 0, blockable: 0, power: 0, needed: 0 };
  const add = (fighter: Fighter, count: number): number => {
    const faces = rollFaces(random, count);
    const stars = Math.max(0, starsIn(faces) - fighter.penalty);
    roll.faces += faces;
    roll.stars += stars;
    return stars;
  };
  const canClose = side === 0 || battle.wall === 0;
  for (const fighter of standing(battle, side)) {
    if (isVolley) {
      roll.blockable += add(fighter, fighter.thrown);
      continue;
    }
    add(fighter, fighter.ranged);
    const charge = fighter.charges && battle.turns < 4 ? 1 : 0;
    if (canClose) roll.blockable += add(fighter, fighter.melee + charge);
  }
  return roll;
}

const retreatRoll = (battle: Battle, dice: BattleDice, side: Side): BattleRoll =>
  plainRoll(battle, dice, side, "retreat", battle.armies[side].endurance, RETREAT_STARS);

function plainRoll(
  battle: Battle,
  dice: BattleDice,
  side: Side,
  kind: BattleRoll["kind"],
  count: number,
  needed: number,
): BattleRoll {
  const faces = rollFaces(dice(battle.steps.length), count);
  return { side, kind, faces, stars: starsIn(faces), blockable: 0, power: 0, needed };
}

function record(
  { steps, life, wall }: Battle,
  { side, kind, faces, stars, blockable, power, needed }: BattleRoll,
): void {
  // Spelt out, since a spread that gains keys is slow, and odds record thousands of steps.
  steps.push({ side, kind, faces, stars, blockable, power, needed, life: [[...life[0]], [...life[1]]], wall });
}

import { streamFor } from "../../kernel/random.ts";
import { chooseInBattle, damagePastWall, fallen, otherSide, powerLeft, startBattle } from "./battle.ts";
import type { Army, Battle, BattleChoice, BattleDice } from "./types.ts";

/** Spends Power only where it fells a foe, saves a life or makes good an escape. */
export function automaticChoice(battle: Battle): BattleChoice {
  const roll = battle.pending;
  if (!roll || roll.kind === "initiative") return "accept";
  const missing = roll.needed > 0 ? roll.needed - roll.stars : starsToNextKill(battle);
  return missing > 0 && missing <= powerLeft(battle, roll.side) ? "intervene" : "accept";
}

function starsToNextKill(battle: Battle): number {
  const roll = battle.pending;
  if (!roll || (roll.side === 0 && battle.wall > roll.blockable)) return 0;
  let damage = damagePastWall(battle, roll);
  for (const life of battle.life[otherSide(roll.side)]) {
    if (life > damage) return life - damage;
    damage -= life;
  }
  return 0;
}

export function playBattle(armies: [Army, Army], dice: BattleDice): Battle {
  const battle = startBattle(armies, dice);
  while (battle.pending) chooseInBattle(battle, automaticChoice(battle), dice);
  return battle;
}

export interface BattleOdds {
  /** The attacker's chance to win. */
  win: number;
  /** Fighters that each side can expect to lose. */
  losses: number;
  kills: number;
}

/** Plays the battle many times on practice dice, which tell nothing of the real ones. */
export function battleOdds(armiesOfRun: (random: () => number) => [Army, Army], runs: number): BattleOdds {
  const random = streamFor("battle odds");
  const odds = { win: 0, losses: 0, kills: 0 };
  for (let run = 0; run < runs; run++) {
    const battle = playBattle(armiesOfRun(random), () => random);
    if (battle.winner === 0) odds.win++;
    odds.losses += fallen(battle, 0).length;
    odds.kills += fallen(battle, 1).length;
  }
  return { win: odds.win / runs, losses: odds.losses / runs, kills: odds.kills / runs };
}

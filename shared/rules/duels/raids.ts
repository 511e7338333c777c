import type { Random } from "../../kernel/random.ts";
import type { God, Party } from "../../model/god.ts";
import type { RaidReport, Settled, Spoils } from "../../model/raid.ts";
import { startDuel, survivorOf } from "../../resolvers/duel/duel.ts";
import type { Corner, Pair, Side } from "../../resolvers/duel/types.ts";
import { championOf, markChampion } from "./champions.ts";

interface Band {
  god: God;
  parties: readonly Party[];
}

function cornerOf({ god, parties }: Band, turn: number): Corner | null {
  const { champion: tactic, battlePower } = god.policy;
  if (!tactic || parties.length === 0) return null;
  return { ...championOf(god, parties, turn), tactic, power: Math.min(god.power, battlePower), isAsked: false };
}

/** One duel in place of a battle, or null unless both gods allow it. */
export function settleByChampions(bands: Pair<Band>, turn: number, random: Random, spoils: Spoils): Settled | null {
  const [first, second] = [cornerOf(bands[0], turn), cornerOf(bands[1], turn)];
  if (!first || !second) return null;
  const corners: Pair<Corner> = [first, second];
  const duel = startDuel({ corners, light: "day" }, () => random);
  const isWon = duel.ending?.loser === 1;
  const loot = spoils(isWon);
  const report = (side: Side): RaidReport => {
    const [{ god, parties }, fighter] = [bands[side], duel.fighters[side]];
    god.power -= corners[side].power - fighter.power;
    // Both gods see the record, and what each held back is not the other's to know.
    fighter.power = 0;
    return { kind: "championRaid", duel, notes: markChampion(god, parties, survivorOf(duel, side), turn) };
  };
  return { isWon, loot, reports: [report(0), report(1)] };
}

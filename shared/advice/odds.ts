import type { EncounterId } from "../content/encounters.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Crew } from "../model/god.ts";
import type { BattleOdds } from "../resolvers/battle/automatic.ts";
import { armyOf } from "../rules/encounters/armies.ts";
import { huntersOf } from "../rules/encounters/hunts.ts";
import { huntOdds, lairOdds, raidOdds } from "../rules/encounters/odds.ts";
import type { Quarry } from "../rules/movement/raid.ts";

/** Rough battle odds, remembered: the same two sides always give the same figures, and they are slow to work out. */

const RUNS = 40;
const MOST_REMEMBERED = 5000;

const known = new Map<string, BattleOdds>();

function remembered(sides: unknown[], workOut: () => BattleOdds): BattleOdds {
  const key = JSON.stringify(sides);
  const odds = known.get(key) ?? workOut();
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, odds);
  return odds;
}

export const roughHuntOdds = (view: View, crew: Crew): BattleOdds =>
  remembered([crew.task, huntersOf(view, crew)], () => huntOdds(view, crew, RUNS));

export const roughLairOdds = (view: View, units: Units, encounter: EncounterId, hex: Hex): BattleOdds =>
  remembered([encounter, armyOf(view.me, units, hex, "attacker")], () => lairOdds(view, units, encounter, hex, RUNS));

export function roughRaidOdds(view: View, units: Units, quarry: Quarry): BattleOdds {
  const ours = armyOf(view.me, units, quarry.hexes[0] ?? 0, "attacker");
  const race = view.board.standings[quarry.target.seat]?.race;
  const theirs = [race, quarry.settlement?.walls, quarry.defenders.map((party) => party.units)];
  return remembered([theirs, ours], () => raidOdds(view, units, quarry, RUNS));
}

import type { EncounterRef } from "../content/encounters.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Crew } from "../model/god.ts";
import { type BattleOdds, battleOdds } from "../resolvers/battle/automatic.ts";
import type { Army } from "../resolvers/battle/types.ts";
import { armyOf, plainArmy, wallLife } from "../rules/encounters/armies.ts";
import { huntersOf } from "../rules/encounters/hunts.ts";
import { huntOdds, lairOdds } from "../rules/encounters/odds.ts";
import type { Quarry } from "../rules/movement/raid.ts";
import { isGatheringSure } from "./household.ts";

/** Rough battle odds, remembered: the same two sides always give the same figures, and they are slow to work out. */

const RUNS = 40;
/** A people that lives by the hunt needs a closer look at its risks. */
const CAREFUL_RUNS = 160;
const GUESSED = { traits: ["strength"], power: 1 } as const;
const MOST_REMEMBERED = 5000;

const known = new Map<string, BattleOdds>();

function remembered(sides: unknown[], workOut: () => BattleOdds): BattleOdds {
  const key = JSON.stringify(sides);
  const odds = known.get(key) ?? workOut();
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, odds);
  return odds;
}

export function roughHuntOdds(view: View, crew: Crew): BattleOdds {
  const runs = isGatheringSure(view) ? RUNS : CAREFUL_RUNS;
  return remembered([crew.task, runs, huntersOf(view, crew)], () => huntOdds(view, crew, runs));
}

export const roughLairOdds = (view: View, units: Units, encounter: EncounterRef, hex: Hex): BattleOdds =>
  remembered([encounter, armyOf(view.me, units, hex, "attacker")], () => lairOdds(view, units, encounter, hex, RUNS));

/** Warier than the odds shown to a player: the rival is given a fighting trait and some Power. */
export function roughRaidOdds({ me, board }: View, units: Units, quarry: Quarry, defenders: Units): BattleOdds {
  const folk = { race: board.standings[quarry.target.seat]?.race ?? "human", traits: GUESSED.traits };
  const power = Math.min(me.power, me.policy.battlePower);
  const armies: [Army, Army] = [
    { ...armyOf(me, units, quarry.hexes[0] ?? 0, "attacker"), power },
    {
      ...plainArmy(folk, defenders),
      wall: wallLife(quarry.settlement?.walls),
      power: GUESSED.power,
      stance: "fallBack",
    },
  ];
  return remembered(armies, () => battleOdds(() => armies, RUNS));
}

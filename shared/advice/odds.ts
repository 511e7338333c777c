import type { EncounterRef } from "../content/encounters.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { View } from "../model/game.ts";
import type { Crew, Settlement } from "../model/god.ts";
import type { SeenParty } from "../model/land.ts";
import { type BattleOdds, battleOdds } from "../resolvers/battle/automatic.ts";
import type { Army } from "../resolvers/battle/types.ts";
import { armyOf, plainArmy, wallLife } from "../rules/encounters/armies.ts";
import { huntersOf } from "../rules/encounters/hunts.ts";
import { huntOdds, lairOdds } from "../rules/encounters/odds.ts";
import type { Quarry } from "../rules/movement/raid.ts";
import type { Stance } from "../vocabulary/stances.ts";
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
const rivalArmy = ({ board }: View, seat: number, units: Units): Army => ({
  ...plainArmy({ race: board.standings[seat]?.race ?? "human", traits: GUESSED.traits }, units),
  power: GUESSED.power,
  stance: "fallBack",
});

const ownArmy = ({ me }: View, units: Units, hex: Hex, stance: Stance): Army => ({
  ...armyOf(me, units, hex, "defender"),
  power: Math.min(me.power, me.policy.battlePower),
  stance,
});

const oddsOf = (armies: [Army, Army]): BattleOdds => remembered(armies, () => battleOdds(() => armies, RUNS));

export const roughRaidOdds = (
  view: View,
  units: Units,
  quarry: Quarry,
  defenders: Units,
  stance: Stance = "fallBack",
): BattleOdds =>
  oddsOf([
    ownArmy(view, units, quarry.hexes[0] ?? 0, stance),
    { ...rivalArmy(view, quarry.target.seat, defenders), wall: wallLife(quarry.settlement?.walls) },
  ]);

/** As the raiders would see it: `win` is their chance, and `kills` are this god's dead. */
export const roughDefenceOdds = (
  view: View,
  home: Settlement,
  units: Units,
  band: SeenParty,
  stance: Stance,
): BattleOdds =>
  oddsOf([
    rivalArmy(view, band.seat, band.units),
    { ...ownArmy(view, units, home.hex, stance), wall: wallLife(home.walls) },
  ]);

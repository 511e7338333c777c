import { ENCOUNTERS, type EncounterId } from "../../content/encounters.ts";
import type { Units } from "../../content/units.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Crew } from "../../model/god.ts";
import { type BattleOdds, battleOdds } from "../../resolvers/battle/automatic.ts";
import type { Quarry } from "../movement/raid.ts";
import { unitsOf } from "../tribe/people.ts";
import { armyOf, beastArmy, plainArmy, wallLife } from "./armies.ts";
import { huntersOf, preyOf } from "./hunts.ts";

/** The odds of each kind of battle with no Power spent, from what the god knows. */

const RUNS = 400;

export function lairOdds({ me }: View, units: Units, encounter: EncounterId, hex: Hex, runs = RUNS): BattleOdds {
  const [ours, beasts] = [armyOf(me, units, hex, "attacker"), beastArmy(ENCOUNTERS[encounter].beasts ?? {})];
  return battleOdds(() => [ours, beasts], runs);
}

export function huntOdds(view: View, crew: Crew, runs = RUNS): BattleOdds {
  const hunters = huntersOf(view, crew);
  return battleOdds((random) => [hunters, preyOf(crew, random)], runs);
}

/** A rival's traits, technologies, stance and Power are unknown, so they count for nothing here. */
export function raidOdds({ me, board }: View, units: Units, quarry: Quarry, runs = RUNS): BattleOdds {
  const folk = { race: board.standings[quarry.target.seat]?.race ?? "human", traits: [] };
  const ours = armyOf(me, units, quarry.hexes[0] ?? 0, "attacker");
  const theirs = { ...plainArmy(folk, unitsOf(quarry.defenders)), wall: wallLife(quarry.settlement?.walls) };
  return battleOdds(() => [ours, theirs], runs);
}

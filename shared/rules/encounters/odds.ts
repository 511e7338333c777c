import { type EncounterRef, encounterOf } from "../../content/encounters.ts";
import type { Units } from "../../content/units.ts";
import { distanceToNearest, type Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Crew } from "../../model/god.ts";
import type { SeenParty } from "../../model/land.ts";
import { type BattleOdds, battleOdds } from "../../resolvers/battle/automatic.ts";
import type { Quarry } from "../movement/raid.ts";
import { unitsOf } from "../tribe/people.ts";
import { armyOf, beastArmy, guardsOf, plainArmy, wallLife } from "./armies.ts";
import { huntersOf, preyOf } from "./hunts.ts";

/** The odds of each kind of battle with no Power spent, from what the god knows. */

const RUNS = 400;

export function lairOdds({ me }: View, units: Units, encounter: EncounterRef, hex: Hex, runs = RUNS): BattleOdds {
  const [ours, beasts] = [armyOf(me, units, hex, "attacker"), guardsOf(encounterOf(encounter)) ?? beastArmy({})];
  return battleOdds(() => [ours, beasts], runs);
}

export function huntOdds(view: View, crew: Crew, runs = RUNS): BattleOdds {
  const hunters = huntersOf(view, crew);
  return battleOdds((random) => [hunters, preyOf(crew, random)], runs);
}

/** A people with no village all defend their camp, so the odds count everyone seen beside the target. */
function likelyDefenders({ atlas, board }: View, { target, hexes, defenders }: Quarry): readonly SeenParty[] {
  if (target.kind === "settlement" || board.standings[target.seat]?.goals.includes("village")) return defenders;
  return atlas.parties.filter(({ seat, hex }) => seat === target.seat && distanceToNearest(hex, hexes) <= 1);
}

/** A rival's traits, technologies, stance and Power are unknown, so they count for nothing here. */
export function raidOdds(view: View, units: Units, quarry: Quarry, runs = RUNS): BattleOdds {
  const { me, board } = view;
  const folk = { race: board.standings[quarry.target.seat]?.race ?? "human", traits: [] };
  const ours = armyOf(me, units, quarry.hexes[0] ?? 0, "attacker");
  const theirs = {
    ...plainArmy(folk, unitsOf(likelyDefenders(view, quarry))),
    wall: wallLife(quarry.settlement?.walls),
  };
  return battleOdds(() => [ours, theirs], runs);
}

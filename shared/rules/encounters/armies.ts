import { BUILDINGS, WALL_BUILDING, type WallKind } from "../../content/buildings.ts";
import { BEAST_INITIATIVE_DICE, BEASTS, type BeastId, type Encounter } from "../../content/encounters.ts";
import { ROLL_TRAITS } from "../../content/traits.ts";
import { UNIT_IDS, UNITS, type UnitId, type Units } from "../../content/units.ts";
import { TITAN_CHAMPIONS } from "../../content/wonders.ts";
import { addTo, type Counts, entriesOf } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { God } from "../../model/god.ts";
import { fallen } from "../../resolvers/battle/battle.ts";
import type { Army, Battle, Fighter, Side } from "../../resolvers/battle/types.ts";
import type { Stance } from "../../vocabulary/stances.ts";
import { hasAbility, quantityOf } from "../tribe/effects.ts";
import { type Folk, skillDice } from "../tribe/pools.ts";
import { isNear } from "../tribe/stores.ts";

export function fighterOf(folk: Folk, kind: UnitId, armour: number): Fighter {
  const unit = UNITS[kind];
  const melee = Math.max(0, ...(unit.melee ?? []).map((trait) => skillDice(folk, [trait])));
  return {
    kind,
    life: unit.life + (unit.soldier ? armour : 0),
    melee: melee + (unit.meleeBonus ?? 0),
    ranged: unit.shoots ? skillDice(folk, ["archery"]) : 0,
    thrown: unit.throws ? skillDice(folk, ["throwing"]) : 0,
    charges: unit.charges ?? false,
    penalty: unit.penalty ?? 0,
  };
}

export const wallLife = (walls: WallKind | null | undefined): number =>
  (walls && BUILDINGS[WALL_BUILDING[walls]].wall?.life) ?? 0;

/** An army from what anyone can see of a people: enough for a rival's odds. */
export const plainArmy = (folk: Folk, units: Units, armour = 0): Army => ({
  fighters: UNIT_IDS.flatMap((kind) => Array.from({ length: units[kind] ?? 0 }, () => fighterOf(folk, kind, armour))),
  initiative: skillDice(folk, ROLL_TRAITS.initiative),
  endurance: skillDice(folk, ROLL_TRAITS.retreat),
  medicine: 0,
  wall: 0,
  stance: "stand",
  power: 0,
});

export function embolden(fighter: Fighter): void {
  if (fighter.melee > 0) fighter.melee++;
  else fighter.ranged++;
}

/** Those who pick a fight never flee before it has begun. */
export const attackingStance = ({ policy }: God): Stance => (policy.stance === "flee" ? "fallBack" : policy.stance);

/** A god's people fighting on `hex`. */
export function armyOf(god: God, units: Units, hex: Hex, role: "attacker" | "defender"): Army {
  const army = plainArmy(god, units, quantityOf(god, "armour"));
  if (god.settlements.some((settlement) => settlement.wonders.includes("titan") && isNear(hex, settlement))) {
    army.fighters.slice(-TITAN_CHAMPIONS).forEach(embolden);
  }
  return {
    ...army,
    medicine: hasAbility(god, "medicine") ? skillDice(god, ROLL_TRAITS.medicine) : 0,
    stance: role === "attacker" ? attackingStance(god) : god.policy.stance,
  };
}

export const beastArmy = (beasts: Counts<BeastId>): Army => ({
  fighters: entriesOf(beasts).flatMap(([kind, count]) => {
    const { life, attack } = BEASTS[kind];
    return Array.from({ length: count }, () => ({
      kind,
      life,
      melee: attack,
      ranged: 0,
      thrown: 0,
      charges: false,
      penalty: 0,
    }));
  }),
  initiative: BEAST_INITIATIVE_DICE,
  endurance: 0,
  medicine: 0,
  wall: 0,
  stance: "stand",
  power: 0,
});

/** Null for a find. */
export function guardsOf({ beasts, army }: Encounter): Army | null {
  if (army) return plainArmy({ race: army.race, traits: [] }, army.units);
  return beasts ? beastArmy(beasts) : null;
}

export function lossesOf<Kind extends string = UnitId>(battle: Battle, side: Side): Counts<Kind> {
  const lost: Counts<Kind> = {};
  for (const { kind } of fallen(battle, side)) addTo(lost, kind as Kind, 1);
  return lost;
}

import { BARE_HAND, GEAR, type GearId } from "../../content/fabula/gear.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { entriesOf } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { traded } from "../../resolvers/fabula/figures.ts";
import type { Technique, Weapon } from "../../vocabulary/fabula/heroes.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Loadout } from "../../vocabulary/fabula/participants.ts";
import { ranksOf } from "./abilities.ts";
import { isTwoHanded, trainingFault } from "./equipment.ts";

const attackWith = (weapon: Weapon, id: string): Move => ({
  id,
  kind: "attack",
  name: weapon.name,
  text: `High Roll + ${weapon.damage} ${weapon.type}, ${weapon.reach === "melee" ? "in melee" : "at range"}.`,
  target: "rival",
  reach: weapon.reach,
  check: { attributes: weapon.attributes, bonus: weapon.accuracy, against: "defense" },
  effects: [{ kind: "damage", amount: weapon.damage, type: weapon.type, roll: "high" }],
});

const bothWeapons = (main: Weapon, off: Weapon): Move => ({
  ...traded(attackWith(main, "both")),
  name: "Both Weapons",
  text: "Two attacks with no High Roll, on one foe or two.",
  most: 2,
  second: traded(attackWith(off, "off")),
});

function techniqueWith(technique: Technique, weapons: Weapon[]): Move[] {
  const { weapon: needs, accuracy = 0, damage = 0, type, traded: isTraded, effects = [], ...shared } = technique;
  const weapon = weapons.find(({ reach }) => needs === "any" || (needs === "melee") === (reach === "melee"));
  if (!weapon) return [];
  const boosted = { ...weapon, accuracy: weapon.accuracy + accuracy };
  const roll = isTraded ? "traded" : "high";
  const blow = { kind: "damage", amount: weapon.damage + damage, type: type ?? weapon.type, roll } as const;
  return [{ ...attackWith(boosted, technique.id), ...shared, kind: "skill", effects: [blow, ...effects] }];
}

function loadoutOf(sheet: HeroSheet, hands: (GearId | null)[]): Loadout {
  const held = hands.flatMap((id) => (id ? [GEAR[id]] : []));
  const weapons = held.filter((gear) => gear.slot === "weapon");
  const hasFreeHand = held.length < 2 && !hands.some(isTwoHanded);
  if (hasFreeHand && !weapons.some(({ reach }) => reach === "melee")) weapons.push(BARE_HAND);
  const [main = BARE_HAND, off] = weapons;
  const moves = [attackWith(main, "main")];
  if (off && off !== main) moves.push(attackWith(off, "off"));
  if (off && off.category === main.category) moves.push(bothWeapons(main, off));
  for (const [skill, rank] of entriesOf(ranksOf(sheet))) {
    for (const technique of SKILLS[skill].techniques?.(rank) ?? []) moves.push(...techniqueWith(technique, weapons));
  }
  const shield = held.find((gear) => gear.slot === "shield");
  return {
    name: held.map(({ name }) => name).join(" and ") || BARE_HAND.name,
    perks: shield && "perks" in shield ? shield.perks : {},
    moves,
  };
}

/** What is in hand, and then each weapon or shield in the pack as it would be held. */
export function loadoutsOf(sheet: HeroSheet): Loadout[] {
  const { main, off } = sheet.equipped;
  const spares = sheet.pack
    .filter((id) => trainingFault(sheet, id) === null)
    .flatMap((id) => {
      if (GEAR[id].slot === "weapon") return [[id, isTwoHanded(id) ? null : off]];
      return GEAR[id].slot === "shield" ? [[isTwoHanded(main) ? null : main, id]] : [];
    });
  const loadouts = [[main, off], ...spares].map((hands) => loadoutOf(sheet, hands));
  return loadouts.filter(({ name }, index) => loadouts.findIndex((other) => other.name === name) === index);
}
